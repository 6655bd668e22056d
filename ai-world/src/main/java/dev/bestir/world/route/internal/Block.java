package dev.bestir.world.route.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/**
 * 256 by 256 columns of the world. Its regions that reach each other without leaving it form a
 * <em>district</em>, which is linked to the regions just outside, and outlasts changes elsewhere.
 */
final class Block {
  private static final int SHIFT = 8;

  private final List<District> districts = new ArrayList<>();
  private int count;

  /** Marks regions whose district holds. Those of a district being gathered have a later mark. */
  private long stamp = 1;

  private long lastMark = 1;

  private static final class District extends Area {
    private Region sample;

    District(Region sample) {
      this.sample = sample;
    }

    @Override
    Region sample() {
      return sample;
    }
  }

  static long key(int x, int z) {
    return Packing.pack(x >> SHIFT, 0, z >> SHIFT);
  }

  void expire() {
    stamp = ++lastMark;
    count = 0;
  }

  /** Returns the district of one of this block's regions. {@code members} is scratch space. */
  Area districtOf(Region region, Tiles tiles, List<Region> members) {
    if (region.districtStamp != stamp) {
      if (count == districts.size()) {
        districts.add(new District(region));
      }
      District district = districts.get(count);
      district.sample = region;
      gather(district, tiles, members);
      count++;
      for (int i = 0; i < members.size(); i++) {
        members.get(i).district = district;
        members.get(i).districtStamp = stamp;
      }
      members.clear();
    }
    return requireNonNull(region.district);
  }

  private void gather(District district, Tiles tiles, List<Region> members) {
    long mark = ++lastMark;
    district.unlink();
    district.sample.districtStamp = mark;
    members.clear();
    members.add(district.sample);
    for (int i = 0; i < members.size(); i++) {
      Region member = members.get(i);
      tiles.link(member.tile);
      for (int link = 0; link < member.twoWayLinks; link++) {
        Region next = member.links[link];
        if (next.tile.block != this) {
          district.link(next, true);
        } else if (next.districtStamp != mark) {
          next.districtStamp = mark;
          members.add(next);
        }
      }
    }
  }
}
