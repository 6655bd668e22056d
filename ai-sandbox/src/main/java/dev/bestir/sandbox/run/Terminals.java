package dev.bestir.sandbox.run;

import java.io.Console;

/** Tells a terminal from a pipe. */
public final class Terminals {
  private Terminals() {}

  /** Returns whether both input and output are a terminal. */
  @SuppressWarnings("SystemConsoleNull") // Null before JDK 22, where isTerminal doesn't exist.
  public static boolean isAttached() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJdk22) {
      return true;
    }
  }
}
