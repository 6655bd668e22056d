package example;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class WoodcuttingTest {
  @Test
  void hasChoppedOneLogAfterFiveSeconds() {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
    try {
      Woodcutting.main(new String[0]);
    } finally {
      System.setOut(console);
    }

    String explanation = printed.toString(StandardCharsets.UTF_8);
    assertTrue(explanation.contains("logs = 1 "), explanation);
  }
}
