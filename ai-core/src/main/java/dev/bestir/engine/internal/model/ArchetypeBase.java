package dev.bestir.engine.internal.model;

import dev.bestir.domain.Posture;
import dev.bestir.domain.internal.Declarations;
import dev.bestir.domain.internal.DriveDef;
import dev.bestir.domain.internal.SenseDef;
import dev.bestir.tree.Context;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** What follows from an archetype's domains alone, and is shared by all that have the same ones. */
final class ArchetypeBase {
  final List<Declarations> domains;

  /** Its permanent facts have their initial values, and not a profile's. */
  final RecordSchema schema;

  final Archetype.Sense[] senses;
  final long[] senseIntervals;
  final Archetype.Drive[] drives;
  final DriveDef.Rate[] idleRates;
  final List<Declarations.Named<Consumer<Context>>> onAttach;
  final List<Declarations.Named<Consumer<Context>>> onDetach;

  ArchetypeBase(CompiledDomains compiled, List<Declarations> domains, RecordSchema schema) {
    this.domains = domains;
    this.schema = schema;
    this.senses =
        domains.stream()
            .flatMap(domain -> domain.senses.stream())
            .sorted(Comparator.comparing(sense -> sense.intervalMillis != SenseDef.WITH_PERCEPTION))
            .map(
                sense ->
                    new Archetype.Sense(
                        compiled.symbol(SymbolKind.SENSE, sense.name),
                        "sense " + sense.name,
                        sense.code,
                        sense.intervalMillis,
                        sense.triggers))
            .toArray(Archetype.Sense[]::new);
    this.senseIntervals =
        Arrays.stream(senses)
            .mapToLong(Archetype.Sense::intervalMillis)
            .filter(interval -> interval != SenseDef.WITH_PERCEPTION)
            .distinct()
            .toArray();
    this.drives =
        domains.stream()
            .flatMap(domain -> domain.drives.stream())
            .map(
                drive ->
                    new Archetype.Drive(
                        compiled.symbol(SymbolKind.DRIVE, drive.name),
                        "drive " + drive.name,
                        drive,
                        schema.fact(drive.key)))
            .toArray(Archetype.Drive[]::new);
    this.idleRates = rates(Posture.IDLE);
    this.onAttach = domains.stream().flatMap(domain -> domain.onAttach.stream()).toList();
    this.onDetach = domains.stream().flatMap(domain -> domain.onDetach.stream()).toList();
  }

  DriveDef.Rate[] rates(Posture posture) {
    return Arrays.stream(drives)
        .map(drive -> drive.definition().rateIn(posture))
        .toArray(DriveDef.Rate[]::new);
  }
}
