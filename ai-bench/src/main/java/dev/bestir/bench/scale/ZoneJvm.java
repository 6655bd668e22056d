package dev.bestir.bench.scale;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A {@link ZoneWorker}, as the command sees it: in a JVM of its own, or else in this one. */
interface ZoneJvm extends AutoCloseable {
  /** Gives a command, and may return before it is carried out. */
  void send(String command) throws IOException;

  /** Waits for the answer to the last command. */
  String receive() throws IOException;

  @Override
  void close();

  /** Gives a command, and waits for its figures. */
  default TrialFigures ask(Object... words) throws IOException {
    send(command(words));
    return TrialRunner.JSON.readValue(receive(), TrialFigures.class);
  }

  static String command(Object... words) {
    return Arrays.stream(words).map(String::valueOf).collect(Collectors.joining(" "));
  }

  static ZoneJvm forked(Process child) {
    Writer commands = child.outputWriter(UTF_8);
    BufferedReader answers = child.inputReader(UTF_8);
    return new ZoneJvm() {
      @Override
      public void send(String command) throws IOException {
        commands.write(command + "\n");
        commands.flush();
      }

      @Override
      public String receive() throws IOException {
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
          if (line.startsWith(ZoneWorker.ANSWER)) {
            return line.substring(ZoneWorker.ANSWER.length());
          }
          System.out.println(line);
        }
        throw new IOException("A zone's JVM ended without an answer");
      }

      @Override
      public void close() {
        child.destroy();
        child.onExit().join();
      }
    };
  }

  static ZoneJvm here(UnaryOperator<String> worker) {
    return new ZoneJvm() {
      private String answer = "";

      @Override
      public void send(String command) throws IOException {
        try {
          answer = worker.apply(command);
        } catch (LinkageError e) {
          throw new IOException("The release can't play this zone", e);
        }
      }

      @Override
      public String receive() {
        return answer;
      }

      @Override
      public void close() {}
    };
  }
}
