package dev.bestir.recast;

import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Move;
import java.util.ArrayList;
import java.util.List;

/** Bodies without physics, numbered from 0. They go wherever they are put, walls or no walls. */
class PlainBodies implements Bodies {
  private final List<Pose> poses = new ArrayList<>();

  long add(double x, double y, double z) {
    poses.add(new Pose());
    put(poses.size() - 1, x, y, z);
    return poses.size() - 1L;
  }

  void put(long entity, double x, double y, double z) {
    poses.get((int) entity).set(x, y, z, 1, 0);
  }

  double[] at(long entity) {
    Pose pose = poses.get((int) entity);
    return new double[] {pose.x(), pose.y(), pose.z()};
  }

  @Override
  public boolean locate(long entity, Pose into) {
    Pose pose = poses.get((int) entity);
    into.set(pose.x(), pose.y(), pose.z(), pose.facingX(), pose.facingZ());
    return true;
  }

  @Override
  public void near(double x, double y, double z, double radius, Visitor visitor) {
    for (int i = 0; i < poses.size(); i++) {
      if (!visitor.visit(i, poses.get(i).x(), poses.get(i).y(), poses.get(i).z())) {
        return;
      }
    }
  }

  @Override
  public void move(long entity, Pose to, Move how) {
    poses.get((int) entity).set(to.x(), to.y(), to.z(), to.facingX(), to.facingZ());
  }
}
