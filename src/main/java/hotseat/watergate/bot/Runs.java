package hotseat.watergate.bot;

import hotseat.core.Ids;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Lays named runs of numbers end to end in one array. */
final class Runs<N extends Enum<N>> {
    private final List<N> names;
    private final int[] starts;

    Runs(List<N> names, ToIntFunction<N> size) {
        this.names = names;
        starts = new int[names.size() + 1];
        names.forEach(name -> starts[name.ordinal() + 1] = start(name) + size.applyAsInt(name));
    }

    int start(N name) {
        return starts[name.ordinal()];
    }

    int length() {
        return starts[names.size()];
    }

    /** Each place holds {@code width} numbers. A run that is missing, or has changed its length, starts from zeros. */
    float[] join(Map<String, String> named, int width) {
        float[] all = new float[length() * width];
        for (N name : names) {
            float[] run = Numbers.read(named.getOrDefault(Ids.of(name), ""));
            if (run.length == (starts[name.ordinal() + 1] - start(name)) * width) {
                System.arraycopy(run, 0, all, start(name) * width, run.length);
            }
        }
        return all;
    }

    Map<String, String> part(float[] all, int width) {
        Map<String, String> named = new LinkedHashMap<>();
        names.forEach(name -> named.put(
                Ids.of(name),
                Numbers.text(Arrays.copyOfRange(all, start(name) * width, starts[name.ordinal() + 1] * width))));
        return named;
    }
}
