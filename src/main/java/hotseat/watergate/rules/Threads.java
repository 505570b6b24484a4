package hotseat.watergate.rules;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/** The board as a graph, and the routes over it (R25). */
public final class Threads {
    /** How many tokens an informant needs when face-down evidence has cut every route. */
    public static final int BLOCKED = Pack.MAX_SPACES + 1;

    private final SpaceSet[] besideSpace;
    private final SpaceSet[] besideInformant;
    private final SpaceSet[] ofColours = new SpaceSet[Colour.SETS];
    private final SpaceSet besideNixon;

    public Threads(Board board) {
        besideSpace = new SpaceSet[board.spaces().size()];
        besideInformant = new SpaceSet[board.informants().size()];
        Arrays.fill(besideSpace, SpaceSet.NONE);
        Arrays.fill(besideInformant, SpaceSet.NONE);
        Arrays.fill(ofColours, SpaceSet.NONE);
        SpaceSet nixon = SpaceSet.NONE;
        for (int index = 0; index < besideSpace.length; index++) {
            Board.Space space = board.spaces().get(index);
            for (int colours = 0; colours < Colour.SETS; colours++) {
                if ((colours & space.colour().bit()) != 0) {
                    ofColours[colours] = ofColours[colours].with(index);
                }
            }
            for (String link : space.links()) {
                int other = board.space(link);
                if (other >= 0) {
                    besideSpace[index] = besideSpace[index].with(other);
                    besideSpace[other] = besideSpace[other].with(index);
                } else if (link.equals(Board.NIXON)) {
                    nixon = nixon.with(index);
                }
            }
        }
        besideNixon = nixon;
        for (int index = 0; index < besideInformant.length; index++) {
            Board.Informant informant = board.informants().get(index);
            besideInformant[index] = all().where(space ->
                    informant.links().contains(board.spaces().get(space).id())
                            || board.spaces().get(space).links().contains(informant.id()));
        }
    }

    public SpaceSet all() {
        return ofColours[Colour.SETS - 1];
    }

    /** The spaces that have one of these {@link Colour#bit}s. */
    public SpaceSet ofColours(int colours) {
        return ofColours[colours];
    }

    public int informants() {
        return besideInformant.length;
    }

    public SpaceSet besideNixon() {
        return besideNixon;
    }

    public SpaceSet besideInformant(int informant) {
        return besideInformant[informant];
    }

    public SpaceSet beside(int space) {
        return besideSpace[space];
    }

    /** Every space that a thread leads to from one of these. */
    public SpaceSet around(SpaceSet spaces) {
        long low = 0;
        long high = 0;
        for (long rest = spaces.low(); rest != 0; rest &= rest - 1) {
            SpaceSet beside = besideSpace[Long.numberOfTrailingZeros(rest)];
            low |= beside.low();
            high |= beside.high();
        }
        for (long rest = spaces.high(); rest != 0; rest &= rest - 1) {
            SpaceSet beside = besideSpace[Long.SIZE + Long.numberOfTrailingZeros(rest)];
            low |= beside.low();
            high |= beside.high();
        }
        return new SpaceSet(low, high);
    }

    /** These spaces, and all that can be reached from them through {@code open} ones. */
    public SpaceSet spread(SpaceSet from, SpaceSet open) {
        // A set that changes in a loop would be allocated on every pass, and its halves are not.
        long low = from.low();
        long high = from.high();
        long edgeLow = low;
        long edgeHigh = high;
        while ((edgeLow | edgeHigh) != 0) {
            SpaceSet edge = around(new SpaceSet(edgeLow, edgeHigh)).and(open);
            edgeLow = edge.low() & ~low;
            edgeHigh = edge.high() & ~high;
            low |= edgeLow;
            high |= edgeHigh;
        }
        return new SpaceSet(low, high);
    }

    /** The face-up evidence that is joined to Nixon. */
    public SpaceSet joinedEvidence(SpaceSet up) {
        return spread(besideNixon.and(up), up);
    }

    /** The informants, recruited or not, whose place face-up evidence joins to Nixon, as bits. */
    public int joinedInformants(SpaceSet up) {
        return informantsBeside(joinedEvidence(up));
    }

    private int informantsBeside(SpaceSet spaces) {
        int informants = 0;
        for (int informant = 0; informant < besideInformant.length; informant++) {
            informants |= spaces.meets(besideInformant[informant]) ? 1 << informant : 0;
        }
        return informants;
    }

    /** R25. */
    public boolean editorHasWon(Pinboard board) {
        return Integer.bitCount(board.recruited()) >= Table.INFORMANTS_TO_WIN
                && Integer.bitCount(board.recruited() & joinedInformants(board.up())) >= Table.INFORMANTS_TO_WIN;
    }

    /** For each informant, the fewest empty spaces on a route from Nixon, or {@link #BLOCKED}. */
    public int[] needs(SpaceSet up, SpaceSet down) {
        int[] needs = new int[besideInformant.length];
        Arrays.fill(needs, BLOCKED);
        SpaceSet reached = joinedEvidence(up);
        SpaceSet edge = reached;
        int waiting = (1 << needs.length) - 1;
        int pins = 0;
        do {
            int met = informantsBeside(edge) & waiting;
            for (int rest = met; rest != 0; rest &= rest - 1) {
                needs[Integer.numberOfTrailingZeros(rest)] = pins;
            }
            waiting &= ~met;
            if (waiting == 0) {
                break;
            }
            edge = spread(around(edge).or(besideNixon).minus(down).minus(reached), up.minus(reached));
            reached = reached.or(edge);
            pins++;
        } while (!edge.empty());
        return needs;
    }

    /** The spaces of a route with the fewest empty spaces, from Nixon outward; empty if there is none. */
    public List<Integer> route(Pinboard board, int informant) {
        record Walk(int cost, List<Integer> spaces) {}
        PriorityQueue<Walk> walks = new PriorityQueue<>(Comparator.comparingInt(Walk::cost));
        walks.add(new Walk(0, List.of()));
        SpaceSet closed = board.down();
        while (!walks.isEmpty()) {
            Walk walk = walks.remove();
            List<Integer> spaces = walk.spaces();
            if (!spaces.isEmpty() && besideInformant[informant].has(spaces.get(spaces.size() - 1))) {
                return spaces;
            }
            SpaceSet onward = (spaces.isEmpty() ? besideNixon : beside(spaces.get(spaces.size() - 1))).minus(closed);
            closed = closed.or(onward);
            for (int space : onward.list()) {
                walks.add(new Walk(
                        walk.cost() + (board.up().has(space) ? 1 : BLOCKED),
                        Stream.concat(spaces.stream(), Stream.of(space)).toList()));
            }
        }
        return List.of();
    }
}
