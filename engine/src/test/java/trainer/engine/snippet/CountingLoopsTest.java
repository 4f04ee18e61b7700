package trainer.engine.snippet;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountingLoopsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            for (let i = 0; i < 1e9; i++) {}                          | spin(1000000000); let i = 1000000000;
            for (var i = 1; i <= 10 ** 6; ++i);                       | spin(1000000); var i = 1000001;
            for (i = 1_000_000; i > 0; i -= 3) { /* wait */ }         | spin(333334); i = -2;
            for (let i = 0; i !== 0xFFFFF; i = i + 1) {}              | spin(1048575); let i = 1048575;
            for (let i = 0; i < Math.pow(2, 20) + 0.5; i++) {}        | spin(1048577); let i = 1048577;
            const A = 1e3, N = (A + A) * A; for (let i = 0; i < N; i++) {} | spin(2000000); let i = 2000000;
            let n = 1e6; for (let i = 0; i < n; i++) {} log(n);       | spin(1000000); let i = 1000000;
            let i = 0; while (i < 1e9) i++;                           | spin(1000000000); i = 1000000000;
            let i = 5; log('go'); while (i < 1e6) { i += 2 } log(i);  | spin(499998); i = 1000001;
            let i = 0; while (i++ < 1e6) {}                           | spin(1000000); i = 1000001;
            let i = 0; while (++i < 1e6);                             | spin(999999); i = 1000000;
            """)
    void skipsAndLeavesTheCounterRight(String code, String standIn) {
        assertThat(CountingLoops.skip(code, "spin"))
                .contains("{ " + standIn + " }")
                .doesNotContain("for", "while");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (let i = 0; i < 100000; i++) {}",
                "for (let i = 0; i < 1e9; i++) { sum += i; }",
                "for (let i = 0; i < 1e9; i--) {}",
                "for (let i = 0; i < 1e9; j++) {}",
                "for (let i = 0; i != 1e9 + 1; i += 2) {}",
                "for (let i = 0; i < 1e20; i++) {}",
                "for (let i = 0; i < 1e9 && busy; i++) {}",
                "for (let i = 0; i < 1000000000n; i++) {}",
                "for (const i = 0; i < 1e9; i++) {}",
                "let n = 1e9; n = 5; for (let i = 0; i < n; i++) {}",
                "let n = 1e9; [n] = [5]; for (let i = 0; i < n; i++) {}",
                "const n = 1e9 % 7; for (let i = 0; i < n; i++) {}",
                "const n = 1e9; function f(n) { for (let i = 0; i < n; i++) {} }",
                "let i = 0; function f() { while (i < 1e9) i++; }",
                "let i = 0; const f = () => { i = 1e9; }; f(); while (i < 1e9) i++;",
                "if (fresh) i = 0; while (i < 1e9) i++;",
                "let i = 0; for (const a of all) while (i < 1e9) i++;",
                "let i = 0; while (i < 1e9) i++, work();",
                "log('for (let i = 0; i < 1e9; i++) {}')"
            })
    void leavesOtherLoopsAlone(String code) {
        assertThat(CountingLoops.skip(code, "spin")).isEqualTo(code);
    }

    @Test
    void keepsLineNumbers() {
        assertThat(CountingLoops.skip("a();\nfor (i = 0; i < 1e6; i++) {\n  // busy\n}\nb();", "spin"))
                .isEqualTo("a();\n{ spin(1000000); i = 1000000; }\n\n\nb();");
    }
}
