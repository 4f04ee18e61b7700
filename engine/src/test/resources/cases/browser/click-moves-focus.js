// @click #button
for (const type of ['pointerdown', 'mousedown', 'focus', 'focusin', 'pointerup', 'mouseup', 'click']) {
  button.addEventListener(type, () => console.log(type, document.activeElement.tagName));
}
button.addEventListener('mousedown', () => setTimeout(() => console.log('timer from the press')));

// prints in browser:
// > pointerdown BODY
// > mousedown BODY
// > focus BUTTON
// > focusin BUTTON
// > timer from the press
// > pointerup BUTTON
// > mouseup BUTTON
// > click BUTTON
