package hotseat.watergate.bot;

import static java.util.Objects.requireNonNull;

import hotseat.store.Json;
import hotseat.store.JsonDocument;
import hotseat.watergate.rules.Side;
import java.util.Map;

/** The learnt {@link Weights}, ready for use. Only training changes them. */
record Mind(Network evaluation, Map<Chooser, float[]> cues, Map<Side, Map<Moment, Network>> looks) {
    static Mind standard() {
        return Standard.MIND;
    }

    float[] cuesOf(Chooser chooser) {
        return requireNonNull(cues.get(chooser));
    }

    Network lookOf(Side side, Moment moment) {
        return requireNonNull(looksOf(side).get(moment));
    }

    Map<Moment, Network> looksOf(Side side) {
        return requireNonNull(looks.get(side));
    }

    private static final class Standard {
        static final Mind MIND = Json.bind(JsonDocument.resource("hotseat/watergate/bot/weights.json"), Weights.class)
                .mind();

        private Standard() {}
    }
}
