<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>trainer</groupId>
    <artifactId>event-loop-trainer</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>quizzes</artifactId>
  <description>What to ask, and what an answer shows</description>

  <dependencies>
    <dependency>
      <groupId>trainer</groupId>
      <artifactId>engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>trainer</groupId>
      <artifactId>saves</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
