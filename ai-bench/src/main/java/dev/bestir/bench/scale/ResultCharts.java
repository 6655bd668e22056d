package dev.bestir.bench.scale;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Draws the page's plots. */
final class ResultCharts {
  private static final Color[] COLOURS = {new Color(0x0072b2), new Color(0xe69f00), Color.GRAY};

  static {
    System.setProperty("java.awt.headless", "true");
  }

  private ResultCharts() {}

  static void growth(Path file, List<TrialFigures> runs, double targetMillis) throws IOException {
    XYChart chart = new XYChart(760, 420);
    chart.setTitle("A tick against the population, with tiers, host included");
    chart.setXAxisTitle("agents");
    chart.getStyler().setXAxisLogarithmic(true).setYAxisLogarithmic(true);
    chart.getStyler().setXAxisDecimalPattern("#,###").setYAxisDecimalPattern("0.###");
    List<Double> agents = column(runs, "agents");
    chart.addSeries("mean", agents, column(runs, "mean"));
    chart.addSeries("p99", agents, column(runs, "p99"));
    chart
        .addSeries("target for p99", agents, Collections.nCopies(agents.size(), targetMillis))
        .setMarker(SeriesMarkers.NONE);
    save(chart, file);
  }

  static void peers(Path file, Map<String, TrialFigures> ours, Map<String, TrialFigures> theirs)
      throws IOException {
    CategoryChart chart = new CategoryChart(760, 420);
    chart.setTitle("The mean tick of the same zone, host included, under G1");
    chart.getStyler().setAvailableSpaceFill(0.6).setYAxisMin(0.0);
    chart.addSeries("Bestir", List.copyOf(ours.keySet()), column(ours.values(), "mean"));
    chart.addSeries("gdx-ai", List.copyOf(theirs.keySet()), column(theirs.values(), "mean"));
    save(chart, file);
  }

  private static List<Double> column(Collection<TrialFigures> runs, String name) {
    return runs.stream().map(run -> run.get(name)).toList();
  }

  private static void save(Chart<? extends AxesChartStyler, ?> chart, Path file)
      throws IOException {
    chart.setYAxisTitle("ms");
    chart.getStyler().setPlotGridLinesColor(new Color(0xe4e4e4)).setLocale(Locale.ROOT);
    chart
        .getStyler()
        .setChartBackgroundColor(Color.WHITE)
        .setSeriesColors(COLOURS)
        .setLegendPosition(Styler.LegendPosition.OutsideS)
        .setLegendLayout(Styler.LegendLayout.Horizontal)
        .setLegendBorderColor(Color.WHITE);
    BitmapEncoder.saveBitmap(chart, file.toString(), BitmapEncoder.BitmapFormat.PNG);
  }
}
