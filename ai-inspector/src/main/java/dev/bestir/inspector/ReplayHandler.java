package dev.bestir.inspector;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Engine;
import dev.bestir.engine.Recording;
import java.lang.ref.SoftReference;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Answers the time slider, from a file or from a copy of a live engine's recorder. Only the latest
 * copy is kept, since one is large.
 */
final class ReplayHandler {
  private static final long TIMEOUT_SECONDS = 3;

  private final InspectedEngines zones;
  private final @Nullable Replay file;
  private volatile SoftReference<Copy> latest = new SoftReference<>(null);

  /** How far the slider reaches. The components' names are JSON fields. */
  record Reach(boolean on, long from, long to) {}

  private record Copy(String zone, Replay replay) {}

  ReplayHandler(InspectedEngines zones, @Nullable Recording file) {
    this.zones = zones;
    this.file = file == null ? null : new Replay(file);
  }

  String page() {
    return file == null ? "index.html" : "replay.html";
  }

  Reach reach(PostedForm form) throws InterruptedException {
    return file != null
        ? new Reach(true, file.from(), file.to())
        : ask(
            zone(form),
            engine -> new Reach(engine.recorder().isOn(), engine.recorder().since(), engine.now()));
  }

  Replay.Moment moment(PostedForm form) throws InterruptedException {
    long time = form.wholeNumber("time");
    PageView view = PageView.of(form);
    return (file != null ? file : copy(zone(form), form.has("fresh")))
        .at(time, view, form.has("fresh"));
  }

  private Replay copy(InspectedEngine zone, boolean fresh) throws InterruptedException {
    Copy copy = latest.get();
    if (fresh || copy == null || !copy.zone().equals(zone.name)) {
      copy = new Copy(zone.name, new Replay(ask(zone, engine -> engine.recorder().recording())));
      latest = new SoftReference<>(copy);
    }
    return copy.replay();
  }

  private InspectedEngine zone(PostedForm form) {
    InspectedEngine zone = zones.namedOrFirst(form.text("zone"));
    if (zone == null) {
      throw new HttpStatusException(404, "No engine has been added");
    }
    return zone;
  }

  private static <T> T ask(InspectedEngine zone, Function<Engine, T> question)
      throws InterruptedException {
    CompletableFuture<T> answer = zone.submit(question);
    try {
      return answer.get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      throw HttpStatusException.stalled();
    } catch (ExecutionException e) {
      throw new HttpStatusException(409, String.valueOf(requireNonNull(e.getCause()).getMessage()));
    } finally {
      answer.cancel(false);
    }
  }
}
