package dev.bestir.profile.internal;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Says what is wrong with text that is not YAML, in the words of the one who has to fix it. */
final class SyntaxErrors {
  private static final Pattern TAB_INDENT = Pattern.compile(" *\t");
  private static final Pattern ODD_SPACE = Pattern.compile("(?m)(^ *+-?|:)[\\u00A0\\u202F]");
  private static final Pattern CONFLICT_MARK = Pattern.compile("<{7}|={7}|>{7}");

  private SyntaxErrors() {}

  /** Tells whether YAML allows every character. The parser would not give the line. */
  static boolean checkCharacters(String file, String text, ProfileFaults faults) {
    int line = 1;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int c = text.codePointAt(i);
      if (!StreamReader.isPrintable(c)) {
        faults.add(
            new YamlNode.At(file, line),
            "the character U+%04X is not allowed; is this a text file?".formatted(c));
        return false;
      }
      line += c == '\n' ? 1 : 0;
    }
    return true;
  }

  static void explain(
      String file, String text, MarkedYamlEngineException error, ProfileFaults faults) {
    int line = error.getProblemMark().map(Mark::getLine).orElse(0);
    int started = error.getContextMark().map(Mark::getLine).orElse(line);
    String context = Objects.requireNonNullElse(error.getContext(), "");
    if (context.contains("simple key")) {
      line = started; // A missing colon is only noticed on the next line.
    }
    String written = text.lines().skip(line).findFirst().orElse("");
    // On a map's first line, the parser takes it for text, and stumbles on the line after.
    Matcher oddSpace = ODD_SPACE.matcher(text);
    int oddLine = oddSpace.find() ? lineOf(text, oddSpace.start()) : -1;
    String message;
    if (oddLine >= 0 && (oddLine == line || oddLine == line - 1)) {
      line = oddLine;
      message = "this line has a no-break space where YAML needs an ordinary one";
    } else if (written.startsWith("```")) {
      message = "this line is a Markdown fence; remove it";
    } else if (TAB_INDENT.matcher(written).lookingAt()) {
      message = "this line is indented with a tab; YAML needs spaces";
    } else if (CONFLICT_MARK.matcher(written).lookingAt()) {
      message = "this line is the mark of an unresolved merge conflict";
    } else if (String.valueOf(error.getProblem()).startsWith("mapping values are not allowed")) {
      message =
          "this line has a colon where none can be; check the indentation here and above, and put text that holds ': ' in quotes";
    } else {
      message = "this is not valid YAML: " + UserText.reason(String.valueOf(error.getProblem()));
      if (started != line && !context.isEmpty()) {
        message += " (" + UserText.reason(context) + " that starts on line " + (started + 1) + ")";
      }
    }
    faults.add(new YamlNode.At(file, line + 1), message);
  }

  private static int lineOf(String text, int index) {
    return (int) text.chars().limit(index).filter(c -> c == '\n').count();
  }
}
