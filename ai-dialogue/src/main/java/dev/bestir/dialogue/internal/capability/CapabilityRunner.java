package dev.bestir.dialogue.internal.capability;

import dev.bestir.dialogue.Argument;
import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.Outcome;
import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.internal.support.DeferredFault;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.Phrasing;
import dev.bestir.engine.Agent;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs one step that the {@link RequestValidator} has checked. It asks the host's permission again,
 * looks the step's names up, applies the cooldown, and gives the order that the capability returns.
 */
public final class CapabilityRunner {
  /** A step's outcome, and the number of the order that it gave, or 0. */
  public record Result(Outcome outcome, int order, boolean wasDeed) {}

  private final CapabilityCatalog catalog;
  private final RequestFactory requests;
  private final NpcLookup npcs;
  private final DialogueHost host;
  private final DeferredFault faults;

  public CapabilityRunner(
      CapabilityCatalog catalog,
      RequestFactory requests,
      NpcLookup npcs,
      DialogueHost host,
      DeferredFault faults) {
    this.catalog = catalog;
    this.requests = requests;
    this.npcs = npcs;
    this.host = host;
    this.faults = faults;
  }

  /** Runs a call that has been checked. A fault in the capability is a refusal too. */
  public Result run(RequestStep.Call call, long actor, long asker) throws RefusalException {
    try {
      Map<Argument, KnownName> values = new HashMap<>();
      Request request = requests.create(actor, asker, values);
      CapabilitySpec capability = catalog.findChecked(call.name(), request);
      for (ArgumentSpec argument : capability.arguments()) {
        String name = call.arguments().get(argument.name());
        if (name != null || argument.required()) {
          values.put(
              argument.key(), ArgumentResolver.lookUp(argument, name == null ? "" : name, request));
        }
      }
      return perform(capability, request, call);
    } catch (RuntimeException fault) {
      faults.keepIfFirst(fault);
      throw new RefusalException("I can't do that just now.");
    }
  }

  private Result perform(CapabilitySpec capability, Request request, RequestStep.Call call)
      throws RefusalException {
    long wait = CapabilityCooldowns.millisLeft(npcs.zone(), request.actor(), capability);
    if (wait > 0) {
      throw new RefusalException(
          "I can't "
              + Phrasing.spoken(capability.name())
              + " again for "
              + (wait + 999) / 1000
              + " s.");
    }
    CapabilitySpec.Response response = capability.code().apply(request);
    Outcome outcome = response.outcome();
    host.used(
        request.asker(),
        request.actor(),
        capability.name(),
        Collections.unmodifiableMap(call.arguments()),
        outcome);
    if (outcome.isRefused()) {
      throw new RefusalException(outcome.words().isEmpty() ? "I can't do that." : outcome.words());
    }
    int order = 0;
    if (response.order() != null) {
      Agent agent = npcs.active(request.actor());
      if (capability.isQuestion()) {
        throw new IllegalStateException(
            "The question '" + capability.name() + "' may not give an order");
      }
      if (agent == null) {
        throw new RefusalException("Only an NPC can be sent to do that.");
      }
      order = agent.order(response.order());
    }
    CapabilityCooldowns.start(npcs.zone(), request.actor(), capability);
    return new Result(outcome, order, !capability.isQuestion());
  }
}
