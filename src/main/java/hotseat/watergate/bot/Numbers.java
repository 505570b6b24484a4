package hotseat.watergate.bot;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Weights as text: 16 bits each, in Base64. As a list of decimals they would be slow to read, and three times the size. */
final class Numbers {
    /** So weights run from -32 to 32. */
    private static final float STEPS_A_UNIT = 1024;

    private Numbers() {}

    static String text(float[] numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * numbers.length);
        for (float number : numbers) {
            bytes.putShort(
                    (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(number * STEPS_A_UNIT))));
        }
        return Base64.getEncoder().encodeToString(bytes.array());
    }

    static float[] read(String text) {
        ShortBuffer steps = ByteBuffer.wrap(Base64.getDecoder().decode(text)).asShortBuffer();
        float[] numbers = new float[steps.remaining()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = steps.get(i) / STEPS_A_UNIT;
        }
        return numbers;
    }

    static float[][] rows(float[] flat, int width) {
        return IntStream.range(0, flat.length / width)
                .mapToObj(row -> Arrays.copyOfRange(flat, row * width, (row + 1) * width))
                .toArray(float[][]::new);
    }

    static float[] flat(float[][] rows) {
        FloatBuffer flat = FloatBuffer.allocate(rows.length * rows[0].length);
        Stream.of(rows).forEach(flat::put);
        return flat.array();
    }
}
