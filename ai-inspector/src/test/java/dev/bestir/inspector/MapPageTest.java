package dev.bestir.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Lens;
import dev.bestir.tree.Context;
import java.util.List;
import org.junit.jupiter.api.Test;

class MapPageTest extends PageFixture {
  /** Two storeys of voxels: guest 1 is in a flooded cellar, and guest 2 on open ground above. */
  private static class Storeys implements Lens {
    @Override
    public Point locate(Context zone, long entity) {
      return new Point(0, 0, entity == 1 ? 10 : 64);
    }

    @Override
    public boolean scan(Context zone, Area area, double height, Visitor visitor) {
      visitor.visit(height < 64 ? 1 : 2, 0, 0);
      return true;
    }

    @Override
    public Surface surfaceAt(Context zone, double x, double y, double height) {
      return height < 64 ? Surface.BARRIER : Surface.OPEN;
    }
  }

  @Test
  void aVoxelMapIsDrawnAtTheHeightOfTheSelectedAgent() {
    show(new Inn(2, new Storeys()), "#agent=2");
    awaitGround("--open");
    browser.run("location.hash = 'agent=1'");
    awaitGround("--barrier");
  }

  private void awaitGround(String colour) {
    browser.eventually(
        () ->
            assertThat(
                    browser.run(
                        """
        const [r, g, b] = document.querySelector('canvas').getContext('2d').getImageData(60, 200, 1, 1).data;
        return '#' + (r << 16 | g << 8 | b).toString(16)
        """))
                .isEqualTo(
                    browser.run(
                        "return getComputedStyle(document.body).getPropertyValue('"
                            + colour
                            + "')")));
  }

  @Test
  void aLensThatThrowsIsNamedAndTheAgentIsStillExplained() {
    Lens broken =
        new Storeys() {
          @Override
          public List<Shape> shapes(Context agent) {
            throw new IllegalStateException("out of chalk");
          }
        };
    show(new Inn(2, broken), "#agent=1");
    browser.awaitText("#notices", "A lens threw", "out of chalk");
    browser.awaitText("#agent", "Sing\nrunning");
  }

  @Test
  void labelsCoverNeitherEachOtherNorDots() {
    show(new Inn(1), "");
    Object written =
        browser.run(
            """
        return import('./paint.js').then(({ paintLabels, squareAt }) => {
          const context = new OffscreenCanvas(200, 200).getContext('2d');
          const written = [];
          context.fillText = (text, x, y) => written.push(`${text} ${y}`);
          const labels = ['third', 'second', 'first'].map(text => ({ text, x: 100, y: 50, otherY: 70 }));
          labels.unshift({ text: 'by a dot', x: 100, y: 150, otherY: 170 });
          paintLabels({ context, colour: () => 'black', labels, obstacles: [squareAt(100, 146, 4)], width: 200, height: 200 });
          return written;
        })
        """);
    assertThat(written).isEqualTo(List.of("first 50", "second 70", "by a dot 170"));
  }
}
