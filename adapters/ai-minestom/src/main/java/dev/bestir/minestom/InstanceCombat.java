package dev.bestir.minestom;

import dev.bestir.combat.Fights;
import dev.bestir.engine.Engine;
import dev.bestir.world.Combat;
import dev.bestir.world.WorldDomain;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.entity.EntityDamageEvent;

/** Health and factions for the engine, blows out to Minestom, and hits back in. */
final class InstanceCombat implements Combat {
  private static final float KNOCKBACK = 0.4f;

  private final MobRegistry mobs;

  InstanceCombat(MobRegistry mobs) {
    this.mobs = mobs;
  }

  @Override
  public double health(long entity) {
    LivingEntity body = mobs.living(entity);
    return body == null || body.isDead()
        ? 0
        : Math.min(100, 100 * body.getHealth() / body.getAttributeValue(Attribute.MAX_HEALTH));
  }

  @Override
  public String faction(long entity) {
    return mobs.faction(entity);
  }

  @Override
  public void attack(long attacker, long target, String attack) {
    LivingEntity from = mobs.living(attacker);
    LivingEntity to = mobs.living(target);
    if (from != null && to != null) {
      from.swingMainHand();
      from.setTag(MinestomAi.ATTACK, attack);
      EventDispatcher.call(new EntityAttackEvent(from, to));
    }
  }

  /** Deals a blow by or to a mob, since Minestom itself only announces it. On any thread. */
  void dealDamage(EntityAttackEvent blow) {
    if (blow.getEntity() instanceof LivingEntity from
        && blow.getTarget() instanceof LivingEntity to
        && (mobs.mobOf(from) != null || mobs.mobOf(to) != null)
        && to.damage(
            Damage.fromEntity(from, (float) from.getAttributeValue(Attribute.ATTACK_DAMAGE)))
        && !to.isDead()) {
      Vec back = from.getPosition().sub(to.getPosition()).asVec().withY(0);
      // A push in no direction gives a velocity that isn't a number, on which Minestom hangs.
      back = back.length() < 0.01 ? from.getPosition().withPitch(0).direction().neg() : back;
      to.takeKnockback(KNOCKBACK, back.x(), back.z());
    }
  }

  /** Runs on the tick after the event, when no listener can cancel it any more. */
  void reportHit(Engine engine, EntityDamageEvent hit) {
    Entity attacker = hit.getDamage().getAttacker();
    if (!hit.isCancelled() && attacker != null && mobs.living(attacker.getEntityId()) != null) {
      engine
          .inbox()
          .postFact(hit.getEntity().getEntityId(), WorldDomain.ATTACKER, attacker.getEntityId());
      // Servers kill outright with an infinite amount, which threat can't hold.
      float amount = hit.getDamage().getAmount();
      double threat = amount > 0 ? Math.min(amount, Float.MAX_VALUE) : 0;
      Fights.of(engine).reportHit(hit.getEntity().getEntityId(), attacker.getEntityId(), threat);
    }
  }
}
