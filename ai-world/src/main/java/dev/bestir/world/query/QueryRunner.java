package dev.bestir.world.query;

import static dev.bestir.world.query.PositionQuery.MOST_CRITERIA;
import static dev.bestir.world.query.PositionQuery.MOST_SPOTS;

import dev.bestir.domain.Curve;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.query.PositionQuery.Criterion;
import java.util.function.LongConsumer;

/**
 * Runs one engine's queries, by branch and bound. No factor is above 1, so a spot's score so far is
 * the most that it can end with. Every spot takes the cheap tests. Then only the leader takes its
 * next costly one, until a leader has taken all: that is the spot that testing everything would
 * pick.
 */
final class QueryRunner implements LongConsumer {
  static final Service<QueryRunner> SERVICE = Service.of(QueryRunner.class);

  private final QueryLog log;

  private final long[] firstPlaces = new long[MOST_CRITERIA];
  private final long[] secondPlaces = new long[MOST_CRITERIA];
  private final double[] least = new double[MOST_CRITERIA];
  private final double[] most = new double[MOST_CRITERIA];

  private final long[] spots = new long[MOST_SPOTS];
  private final double[] scores = new double[MOST_SPOTS];
  private final int[] testsTaken = new int[MOST_SPOTS];
  private final float[] measures = new float[MOST_SPOTS * MOST_CRITERIA];
  private int count;

  /** How many spots the running query takes, or 0 while none runs. */
  private int room;

  QueryRunner(QueryLog log) {
    this.log = log;
  }

  long best(Context agent, PositionQuery query) {
    if (room > 0) {
      throw new IllegalStateException("The query '" + query + "' was run from inside another");
    }
    room = query.spots;
    count = 0;
    try {
      if (readArguments(agent, query.criteria)) {
        query.generator.offer(agent, query.spots, this);
      }
      int winner = search(agent, query.criteria);
      record(agent, query);
      return winner < 0 ? Key.NONE : spots[winner];
    } finally {
      room = 0;
    }
  }

  @Override
  public void accept(long spot) {
    if (spot != Key.NONE && count < room) {
      spots[count] = spot;
      scores[count] = 1;
      testsTaken[count++] = 0;
    }
  }

  /** Returns whether every test has the places that it is about. */
  private boolean readArguments(Context agent, Criterion[] criteria) {
    for (int i = 0; i < criteria.length; i++) {
      firstPlaces[i] = criteria[i].test().first.applyAsLong(agent);
      secondPlaces[i] = criteria[i].test().second.applyAsLong(agent);
      if (firstPlaces[i] == Key.NONE || secondPlaces[i] == Key.NONE) {
        return false;
      }
      least[i] = criteria[i].least().applyAsDouble(agent);
      most[i] = criteria[i].most().applyAsDouble(agent);
    }
    return true;
  }

  private int search(Context agent, Criterion[] criteria) {
    for (int spot = 0; spot < count; spot++) {
      while (scores[spot] > 0 && !criteria[testsTaken[spot]].test().costly) {
        takeNextTest(agent, criteria, spot);
      }
    }
    int leader = leader();
    while (leader >= 0 && testsTaken[leader] < criteria.length) {
      double before = scores[leader];
      takeNextTest(agent, criteria, leader);
      leader = scores[leader] < before ? leader() : leader;
    }
    return leader;
  }

  private void takeNextTest(Context agent, Criterion[] criteria, int spot) {
    int i = testsTaken[spot]++;
    SpotTest test = criteria[i].test();
    double measure = test.formula.at(agent, spots[spot], firstPlaces[i], secondPlaces[i]);
    if (Double.isNaN(measure)) {
      throw new IllegalStateException("The test '" + test + "' measured NaN");
    }
    Curve curve = criteria[i].curve();
    measures[spot * MOST_CRITERIA + i] = (float) measure;
    if (curve != null) {
      scores[spot] *= curve.at(measure);
    } else if (!(measure >= least[i] && measure <= most[i])) {
      scores[spot] = 0;
    }
  }

  private int leader() {
    int best = -1;
    double highest = 0;
    for (int spot = 0; spot < count; spot++) {
      if (scores[spot] > highest) {
        best = spot;
        highest = scores[spot];
      }
    }
    return best;
  }

  /** Logs what dropped each spot, and the best few. This uses up the scores. */
  private void record(Context agent, PositionQuery query) {
    QueryLog.Entry entry = log.begin(agent, query, count);
    for (int spot = 0; spot < count; spot++) {
      if (scores[spot] == 0) {
        entry.dropped[testsTaken[spot] - 1]++;
      }
    }
    for (int spot = leader(); spot >= 0 && entry.kept < QueryLog.KEPT_SPOTS; spot = leader()) {
      entry.keep(spots[spot], scores[spot], measures, spot * MOST_CRITERIA, testsTaken[spot]);
      scores[spot] = 0;
    }
  }
}
