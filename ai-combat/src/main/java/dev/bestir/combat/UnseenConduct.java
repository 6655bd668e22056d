package dev.bestir.combat;

import dev.bestir.tree.Context;

/**
 * What a domain's agents do in a fight that no player is near. Such a fight is settled in one
 * visit, without their goals, so this stands in for them. See {@link Fighter#withUnseenFights}.
 */
public interface UnseenConduct {
  /** What an agent does about a foe. Later releases may add constants. */
  enum Response {
    /** It fights, and comes to the help of its pack. */
    FIGHTS,
    /** It runs, and gets away from any foe that is no faster. */
    FLEES,
    /** It does nothing. */
    ENDURES,
    /** It is not of this domain, so the fight is played by the full rules. */
    FULL_RULES
  }

  /** Returns what an agent does when it or its pack is attacked, at this health in percent. */
  Response response(Context agent, double health);

  /** Is told of an agent that has killed a foe, which its own tree may never see. */
  default void killed(Context killer) {}
}
