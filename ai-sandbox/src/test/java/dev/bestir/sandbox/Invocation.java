package dev.bestir.sandbox;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** One run of the command, as its user sees it. */
record Invocation(int exitCode, String out, String err) {
  static Invocation of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
    int exitCode = Bestir.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Invocation(exitCode, out.toString(), err.toString());
  }
}
