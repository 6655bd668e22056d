package dev.bestir.dialogue.internal.capability;

import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.Phrasing;
import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One engine's capabilities, and which of them an actor offers to an asker. */
public final class CapabilityCatalog {
  private final DialogueHost host;
  private final List<CapabilitySpec> capabilities = new ArrayList<>();

  private final Set<String> phraseWords = new HashSet<>();

  public CapabilityCatalog(DialogueHost host) {
    this.host = host;
  }

  /**
   * Fills the catalog at set-up. It starts empty because the built-in "help" lists its contents.
   */
  public void register(List<CapabilitySpec> all) {
    capabilities.addAll(all);
    all.forEach(capability -> phraseWords.addAll(capability.wording().words()));
  }

  /** Returns whether any capability's name or alias has the word. */
  public boolean isPhraseWord(String word) {
    return phraseWords.contains(word);
  }

  public List<CapabilitySpec> advertised(Request parties) {
    return capabilities.stream().filter(capability -> isAdvertised(capability, parties)).toList();
  }

  private boolean isAdvertised(CapabilitySpec capability, Request parties) {
    return host.mayAsk(parties.asker(), parties.actor(), capability.name())
        && capability.offered().test(parties);
  }

  /** Finds an advertised capability by its name or, failing that, by an alias. */
  CapabilitySpec find(String name, Request parties) throws RefusalException {
    List<String> tokens = Tokenizer.wordTokens(name);
    List<CapabilitySpec> offered = advertised(parties);
    return offered.stream()
        .filter(capability -> capability.phrases().get(0).equals(tokens))
        .findFirst()
        .or(
            () ->
                offered.stream()
                    .filter(capability -> capability.phrases().contains(tokens))
                    .findFirst())
        .orElseThrow(
            () -> new RefusalException("'" + name + "' isn't something that I can do for you."));
  }

  /** Finds the capability that a checked step names, provided that it is still advertised. */
  CapabilitySpec findChecked(String name, Request parties) throws RefusalException {
    return capabilities.stream()
        .filter(each -> each.name().equals(name) && isAdvertised(each, parties))
        .findFirst()
        .orElseThrow(
            () -> new RefusalException("I can't " + Phrasing.spoken(name) + " for you any more."));
  }
}
