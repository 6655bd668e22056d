package dev.bestir.engine.internal;

import dev.bestir.engine.Engine;
import dev.bestir.engine.internal.model.CompiledProfiles;
import java.util.List;

/** The implementation of a prepared reload. */
public record PreparedProfiles(CompiledProfiles profiles) implements Engine.PreparedReload {
  @Override
  public List<String> warnings() {
    return List.copyOf(profiles.warnings);
  }
}
