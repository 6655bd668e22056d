package dev.bestir.profile.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Builds nodes from SnakeYAML's events. The library's own composer recurses without a bound, and
 * counts aliases but not what they expand to; this one stops at the event that passes a limit.
 */
final class YamlReader {
  private static final Set<String> BLANKS = Set.of("", "~", "null", "Null", "NULL");
  private static final Pattern PLAIN_TAG =
      Pattern.compile("!|tag:yaml\\.org,2002:(str|int|float|bool|null|map|seq|merge)");

  private final String file;
  private final ProfileFaults faults;
  private final StreamReader input;
  private final Iterator<Event> events;
  private final Map<Anchor, Anchored> anchors = new HashMap<>();
  private YamlNode.At at;
  private int values;
  private int deepest;

  /**
   * What a file held.
   *
   * @param root its one map, or null after a fault that leaves nothing to check
   * @param values how many were read, with aliases expanded
   */
  record Document(YamlNode.@Nullable Mapping root, int values) {}

  /** An anchor's node, and what each alias of it costs. */
  private record Anchored(YamlNode node, int values, int height) {}

  /** Ends the reading of a file. */
  private static final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    Refusal(String message) {
      super(message, null, false, false);
    }
  }

  private YamlReader(String file, String text, ProfileFaults faults) {
    this.file = file;
    this.faults = faults;
    this.at = new YamlNode.At(file, 1);
    // With less than the whole text in its buffer, the scanner is quadratic in a long token.
    LoadSettings settings = LoadSettings.builder().setBufferSize(text.length() + 1).build();
    this.input = new StreamReader(settings, text);
    this.events = new ParserImpl(settings, input);
  }

  static Document read(String file, String text, ProfileFaults faults) {
    if (!SyntaxErrors.checkCharacters(file, text, faults)) {
      return new Document(null, 0);
    }
    YamlReader reader = new YamlReader(file, text, faults);
    try {
      return new Document(reader.root(), reader.values);
    } catch (Refusal e) {
      faults.add(reader.at, String.valueOf(e.getMessage()));
    } catch (MarkedYamlEngineException e) {
      SyntaxErrors.explain(file, text, e, faults);
    }
    return new Document(null, reader.values);
  }

  private YamlNode.Mapping root() throws Refusal {
    YamlNode root = null;
    for (Event event = next(); event.getEventId() != Event.ID.StreamEnd; event = next()) {
      YamlNode node = event instanceof NodeEvent ? node(event, 0) : null;
      if (node != null && !(node instanceof YamlNode.Blank)) {
        at = node.at();
        if (root != null) {
          throw new Refusal("a second profile starts here; give each archetype its own file");
        }
        root = node;
      }
    }
    if (root instanceof YamlNode.Mapping map) {
      for (YamlNode.Entry entry : map.entries().values()) {
        at = entry.at();
        int dots = (int) entry.key().chars().filter(c -> c == '.').count();
        spend(2 * dots, dots); // Each dot is about to become a map and a key.
      }
      return MappingBuilder.withDotsNested(map, faults);
    }
    if (root == null) {
      at = new YamlNode.At(file, 1);
      throw new Refusal("the file is empty; a profile needs at least an 'identifier'");
    }
    at = root.at();
    throw new Refusal("a profile is a map of 'field: value' lines, not " + root.describe());
  }

  private Event next() throws Refusal {
    try {
      return events.next();
    } catch (MarkedYamlEngineException e) {
      throw e;
    } catch (RuntimeException e) {
      // The scanner lets the JDK's own exceptions out, as for an escape too large for an int.
      at = new YamlNode.At(file, input.getLine() + 1);
      throw new Refusal("this is not valid YAML: " + UserText.reason(e));
    }
  }

  private YamlNode node(Event event, int depth) throws Refusal {
    at = new YamlNode.At(file, event.getStartMark().orElseThrow().getLine() + 1);
    if (event instanceof AliasEvent alias) {
      return alias(alias.getAlias(), depth);
    }
    Optional<Anchor> anchor = ((NodeEvent) event).getAnchor();
    anchor.ifPresent(anchors::remove);
    int valuesBefore = values;
    int deepestBefore = deepest;
    deepest = 0;
    spend(1, depth);
    YamlNode node =
        event instanceof ScalarEvent scalar
            ? scalar(scalar, depth)
            : collection((CollectionStartEvent) event, depth);
    anchor.ifPresent(
        a -> anchors.put(a, new Anchored(node, values - valuesBefore, deepest - depth)));
    deepest = Math.max(deepest, deepestBefore);
    return node;
  }

  private YamlNode alias(Anchor name, int depth) throws Refusal {
    Anchored target = anchors.get(name);
    if (target == null) {
      throw new Refusal(
          "the alias %s has no anchor above it, or is inside its own anchor"
              .formatted(UserText.quoted("*" + name.getValue())));
    }
    spend(target.values(), depth + target.height());
    return target.node();
  }

  private YamlNode scalar(ScalarEvent event, int depth) throws Refusal {
    checkTag(event.getTag());
    String text = event.isPlain() ? UserText.strip(event.getValue()) : event.getValue();
    spend(text.length() / LoadLimits.CHARACTERS_PER_VALUE, depth);
    if (text.indexOf(TextDecoder.UNREADABLE) >= 0) {
      throw new Refusal(
          UserText.quoted(text) + " is in an unknown encoding; save the file as UTF-8");
    }
    if (event.isPlain() && !text.isEmpty() && "“”„‘’".indexOf(text.charAt(0)) >= 0) {
      throw new Refusal(UserText.quoted(text) + " starts with a curly quote; use straight quotes");
    }
    boolean isText = !event.isPlain() || event.getTag().filter(t -> t.endsWith(":str")).isPresent();
    return !isText && BLANKS.contains(text)
        ? new YamlNode.Blank(at)
        : new YamlNode.Scalar(at, text);
  }

  private YamlNode collection(CollectionStartEvent start, int depth) throws Refusal {
    checkTag(start.getTag());
    YamlNode.At opened = at;
    List<YamlNode> items = new ArrayList<>();
    for (Event event = next(); event instanceof NodeEvent; event = next()) {
      items.add(node(event, depth + 1));
    }
    return start.getEventId() == Event.ID.SequenceStart
        ? new YamlNode.Sequence(opened, items)
        : MappingBuilder.of(opened, items, faults);
  }

  private static void checkTag(Optional<String> tag) throws Refusal {
    if (tag.isPresent() && !PLAIN_TAG.matcher(tag.get()).matches()) {
      throw new Refusal(
          "the tag %s means nothing here; put text that starts with '!' in quotes"
              .formatted(UserText.quoted(tag.get())));
    }
  }

  private void spend(int count, int depth) throws Refusal {
    values += count;
    deepest = Math.max(deepest, depth);
    if (depth > LoadLimits.DEPTH) {
      throw new Refusal("lists and maps are nested deeper than the limit of " + LoadLimits.DEPTH);
    }
    if (values > LoadLimits.VALUES) {
      throw new Refusal("with aliases expanded, the file passes the limit of 100,000 values");
    }
  }
}
