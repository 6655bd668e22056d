package dev.bestir.dialogue.internal.capability;

import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.Phrasing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Checks every request before a capability's code sees it, whether it came from the model, the
 * parser or a player's command.
 *
 * <p>A request is checked whole before any of it runs, which replaces what was said with the names
 * that the actor knows. The names are not turned into ids here. When a step's turn comes, the
 * {@link CapabilityRunner} looks them up by exact match, and asks the host's permission again. So a
 * workflow can wait, or be saved, and still not act on something that has gone or been forbidden
 * since.
 */
public final class RequestValidator {
  private static final int MOST_CALLS = 16;

  private final CapabilityCatalog catalog;
  private final RequestFactory requests;

  public RequestValidator(CapabilityCatalog catalog, RequestFactory requests) {
    this.catalog = catalog;
    this.requests = requests;
  }

  /**
   * Returns the steps with each argument replaced by the name that the actor knows.
   *
   * @param hint the player's answer to a question about these steps, or ""
   */
  public List<RequestStep> check(List<RequestStep> steps, long actor, long asker, String hint)
      throws RefusalException {
    if (size(steps) > MOST_CALLS) {
      throw new RefusalException(
          "That is too much at once. I can keep " + MOST_CALLS + " steps in mind.");
    }
    List<RequestStep> checked = new ArrayList<>();
    for (RequestStep step : steps) {
      if (step instanceof RequestStep.Choice choice) {
        checked.add(
            new RequestStep.Choice(
                checkQuestion(choice.test(), actor, asker, hint),
                check(choice.then(), actor, asker, hint),
                check(choice.otherwise(), actor, asker, hint)));
      } else if (step instanceof RequestStep.Loop loop) {
        checked.add(
            new RequestStep.Loop(
                check(loop.body(), actor, asker, hint),
                checkQuestion(loop.until(), actor, asker, hint)));
      } else if (((RequestStep.Call) step).negated()) {
        throw new RefusalException("Only a condition can be turned round.");
      } else {
        checked.add(check((RequestStep.Call) step, actor, asker, hint));
      }
    }
    return checked;
  }

  private static int size(List<RequestStep> steps) {
    int size = steps.size();
    for (RequestStep step : steps) {
      if (step instanceof RequestStep.Choice choice) {
        size += size(choice.then()) + size(choice.otherwise());
      } else if (step instanceof RequestStep.Loop loop) {
        size += size(loop.body());
      }
    }
    return size;
  }

  public RequestStep.Call checkQuestion(RequestStep.Call call, long actor, long asker, String hint)
      throws RefusalException {
    CapabilitySpec capability = catalog.find(call.name(), requests.withoutArguments(actor, asker));
    if (!capability.isQuestion()) {
      throw new RefusalException(
          "'" + capability.name() + "' is something to do, not something to find out.");
    }
    return check(call, actor, asker, hint);
  }

  public RequestStep.Call check(RequestStep.Call call, long actor, long asker, String hint)
      throws RefusalException {
    Request parties = requests.withoutArguments(actor, asker);
    CapabilitySpec capability = catalog.find(call.name(), parties);
    for (String given : call.arguments().keySet()) {
      if (capability.arguments().stream().noneMatch(argument -> argument.name().equals(given))) {
        throw new RefusalException(
            "I can't " + Phrasing.spoken(capability.name()) + " with a '" + given + "'.");
      }
    }
    Map<String, String> names = new LinkedHashMap<>();
    for (ArgumentSpec argument : capability.arguments()) {
      String said = call.arguments().get(argument.name());
      if (said != null || argument.required()) {
        names.put(
            argument.name(),
            ArgumentResolver.resolve(argument, said == null ? "" : said, hint, parties));
      }
    }
    return new RequestStep.Call(capability.name(), names, call.negated());
  }
}
