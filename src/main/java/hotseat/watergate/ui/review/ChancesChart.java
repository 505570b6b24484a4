package hotseat.watergate.ui.review;

import hotseat.core.Text;
import hotseat.shell.kit.Ui;
import hotseat.watergate.bot.Review;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** Nixon's chance of winning, turn by turn, with a numbered mark at each move that mattered most. */
final class ChancesChart {
    private static final Text TEXT = Text.of(ChancesChart.class);

    /** Room, in rounds, for the mark at the end. */
    private static final double MARGIN = 0.2;

    private ChancesChart() {}

    static Node draw(Review review, Consumer<Review.Moment> open) {
        List<Review.Point> points = review.points();
        double first = points.get(0).round();
        NumberAxis rounds = axis(
                first,
                points.get(points.size() - 1).round() + 1 + MARGIN,
                1,
                round -> round > points.get(points.size() - 1).round() ? "" : TEXT.get("chart.round", round));
        // Only three ticks, since an axis hides labels when its ticks are close, even blank ones.
        NumberAxis chances = axis(
                -10,
                110,
                60,
                percent -> TEXT.get(percent < 50 ? "chart.editor" : percent > 50 ? "chart.nixon" : "chart.even"));
        LineChart<Number, Number> chart = Ui.named("chances", Ui.styled(new LineChart<>(rounds, chances), "chances"));
        chart.setLegendVisible(false);
        chart.setAnimated(false);
        chart.setHorizontalGridLinesVisible(false);
        chart.setHorizontalZeroLineVisible(false);
        chances.setTickMarkVisible(false);

        XYChart.Series<Number, Number> line = new XYChart.Series<>();
        points.forEach(point -> line.getData().add(data(points, point)));
        chart.getData().add(line);
        for (Review.Moment moment : review.moments()) {
            Review.Point at = points.stream()
                    .filter(point -> point.index() <= moment.index())
                    .reduce((earlier, later) -> later)
                    .orElse(points.get(0));
            XYChart.Data<Number, Number> mark = data(points, at);
            Label number = Ui.label(String.valueOf(review.moments().indexOf(moment) + 1), "moment-mark");
            number.setOnMouseClicked(event -> open.accept(moment));
            mark.setNode(new StackPane(number));

            XYChart.Series<Number, Number> single = new XYChart.Series<>();
            single.getData().add(mark);
            chart.getData().add(single);
        }
        Review.Point end = points.get(points.size() - 1);
        if (end.nixonChance() == 0 || end.nixonChance() == 1) {
            XYChart.Data<Number, Number> flag = data(points, end);
            flag.setNode(new StackPane(Ui.named("chart-winner", Ui.styled(Ui.icon(Feather.AWARD), "chart-winner"))));
            XYChart.Series<Number, Number> single = new XYChart.Series<>();
            single.getData().add(flag);
            chart.getData().add(single);
        }
        chart.setAccessibleText(TEXT.get(
                "chart.spoken",
                points.stream()
                        .filter(point -> before(points, point) == 0)
                        .map(point ->
                                TEXT.get("chart.spoken.round", point.round(), Math.round(100 * point.nixonChance())))
                        .collect(Collectors.joining("; "))));
        return chart;
    }

    /** A round's turns are spread evenly over its width, and the game's last point is where its round ends. */
    private static XYChart.Data<Number, Number> data(List<Review.Point> points, Review.Point point) {
        double turns = (double)
                points.stream().filter(other -> other.round() == point.round()).count();
        double through = point.equals(points.get(points.size() - 1)) ? 1 : (before(points, point) + 0.5) / turns;
        return new XYChart.Data<>(point.round() + through, 100 * point.nixonChance());
    }

    private static long before(List<Review.Point> points, Review.Point point) {
        return points.stream()
                .filter(other -> other.round() == point.round() && other.index() < point.index())
                .count();
    }

    private static NumberAxis axis(double from, double to, double step, IntFunction<String> words) {
        NumberAxis axis = new NumberAxis(from, to, step);
        axis.setMinorTickVisible(false);
        axis.setTickLabelFormatter(new NumberAxis.DefaultFormatter(axis) {
            @Override
            public String toString(Number value) {
                return words.apply(value.intValue());
            }
        });
        return axis;
    }
}
