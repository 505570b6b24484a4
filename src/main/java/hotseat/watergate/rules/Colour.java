package hotseat.watergate.rules;

import java.util.List;
import java.util.stream.Stream;

/** The colour of a space, or one of a token's. */
public enum Colour {
    BLUE,
    GREEN,
    YELLOW;

    /** How many sets of colours there are, with the empty one. */
    public static final int SETS = 8;

    /** This colour in a set of colours. */
    public int bit() {
        return 1 << ordinal();
    }

    public static List<Colour> in(int colours) {
        return Stream.of(values())
                .filter(colour -> (colours & colour.bit()) != 0)
                .toList();
    }
}
