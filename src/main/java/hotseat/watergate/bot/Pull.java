package hotseat.watergate.bot;

import hotseat.core.Actor;
import hotseat.watergate.rules.Bits;
import hotseat.watergate.rules.Lane;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.SpaceSet;
import hotseat.watergate.rules.Suit;
import hotseat.watergate.rules.Table;
import hotseat.watergate.rules.Token;
import hotseat.watergate.rules.Track;

/** Scores moving the tokens of one position along the track. Places count towards the chooser. */
final class Pull {
    /** By the other side's cards, up to three, and by whether the chooser will still have the last one. */
    static final int STAGES = 8;

    static final int PLACES = 2 * Track.END + 1;

    /** A place is weighed as such, and by what gaining the token is worth, what losing it costs, and its urgency. */
    static final int FACTORS = 4;

    /** The role of all evidence. Initiative and momentum have their lanes' numbers. */
    static final int EVIDENCE = 2;

    private final Study study;
    private final Table table;
    private final Track track;
    private final Side chooser;
    private final Stakes stakes;
    private final Prospects prospects;
    private final Cues cues;
    private final int stage;

    /** Three for each lane, and last for a token that nobody has seen; filled as they are needed. */
    private final float[] factors;

    private final byte[] colours;
    private int known;

    Pull(Situation situation, Cues cues) {
        study = situation.study;
        table = situation.table;
        chooser = situation.chooser;
        stakes = situation.stakes;
        prospects = situation.prospects;
        this.cues = cues;
        track = table.track();
        stage = 2 * Math.min(3, situation.theirCards) + (Moment.hasLastCard(table, chooser) ? 1 : 0);
        colours = new byte[unseenSlot() + 1];
        factors = new float[3 * colours.length];
    }

    int stage() {
        return stage;
    }

    int own(Lane lane) {
        return chooser.place(track.at(lane));
    }

    static int role(Lane lane) {
        return Math.min(lane.index(), EVIDENCE);
    }

    float to(Lane lane, int place) {
        return slide(role(lane), slot(lane), own(lane), place, 1);
    }

    /** A token from the bag, or a face-down one of these colours, going from 0 to a place. */
    float unseenTo(int colours, int from, int place, float share) {
        weighEvidence(unseenSlot(), colours, 0);
        return slide(EVIDENCE, unseenSlot(), from, place, share);
    }

    /** The best few of these lanes, each moved by an amount or put on it. */
    float best(int lanes, int tokens, int amount, boolean relative, float share) {
        float score = 0;
        int left = lanes;
        for (int taken = 0; taken < tokens && left != 0; taken++) {
            Lane lane = Lane.lowest(Integer.bitCount(left) > tokens - taken ? bestLane(left, amount, relative) : left);
            left &= ~lane.bit();
            score += slide(role(lane), slot(lane), own(lane), relative ? own(lane) + amount : amount, share);
        }
        return score;
    }

    /** What the chooser gains by this token, and would lose by it, together. */
    float swing(Lane lane) {
        int at = 3 * slot(lane);
        return (factors[at] + factors[at + 1]) / Stakes.KEEN;
    }

    /** What the chooser would gain, less what it would lose, if the round ended now. */
    float lead() {
        float lead = 0;
        for (int rest = track.present(); rest != 0; rest &= rest - 1) {
            Lane lane = Lane.lowest(rest);
            int at = 3 * slot(lane);
            lead += own(lane) == 0 ? 0 : own(lane) > 0 ? factors[at] : -factors[at + 1];
        }
        return lead / 2;
    }

    private int bestLane(int lanes, int amount, boolean relative) {
        Cues.Listener listener = cues.tell(null);
        int best = lanes;
        float greatest = Float.NEGATIVE_INFINITY;
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            Lane lane = Lane.lowest(rest);
            float score = to(lane, relative ? own(lane) + amount : amount);
            if (score > greatest) {
                greatest = score;
                best = lane.bit();
            }
        }
        cues.tell(listener);
        return best;
    }

    private float slide(int role, int slot, int from, int to, float share) {
        int zero = MoveCue.PLACE.index(((role * STAGES + stage) * PLACES + Track.END) * FACTORS);
        int end = Math.max(-Track.END, Math.min(Track.END, to));
        cues.slide(slot, from, end, share);
        return worth(zero + FACTORS * end, 3 * slot, share) + worth(zero + FACTORS * from, 3 * slot, -share);
    }

    private float worth(int cue, int at, float share) {
        return cues.term(cue, share)
                + cues.term(cue + 1, share * factors[at])
                + cues.term(cue + 2, share * factors[at + 1])
                + cues.term(cue + 3, share * factors[at + 2]);
    }

    /** What the chooser gains by the token in a slot, in log-odds. */
    float gain(int slot) {
        return factors[3 * slot] / Stakes.KEEN;
    }

    float loss(int slot) {
        return factors[3 * slot + 1] / Stakes.KEEN;
    }

    /** The {@link Muscle}'s kind for the token in a slot, as far as the chooser knows it. */
    int kind(int slot) {
        return slot < Lane.FIRST_SLOT ? slot : Muscle.evidence(colours[slot], !Bits.has(track.faceDown(), slot));
    }

    /** Whether the Editor would win by pinning the token in a slot: by half, if the chooser does not know its colours. */
    float decides(int slot) {
        SpaceSet winning = prospects.winning;
        if (slot < Lane.FIRST_SLOT || winning.empty()) {
            return 0;
        }
        SpaceSet open = winning.minus(table.board().taken());
        if (colours[slot] == 0) {
            return open.empty() ? 0 : 0.5f;
        }
        return open.meets(study.threads().ofColours(colours[slot])) ? 1 : 0;
    }

    /** Where a lane's token is weighed. */
    int slot(Lane lane) {
        if ((known & lane.bit()) == 0) {
            known |= lane.bit();
            weigh(lane);
        }
        return lane.index();
    }

    private int unseenSlot() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(track.present() | Lane.MOMENTUM.bit());
    }

    private void weigh(Lane lane) {
        if (lane.evidence()) {
            Token token = track.token(lane);
            boolean hidden = token == null || (!track.faceUp(lane) && table.actor() == Actor.SECOND);
            weighEvidence(
                    lane.index(),
                    token == null || hidden ? 0 : token.colours(),
                    token != null && !hidden && token.symbol() ? 1 : 0);
        } else if (lane.index() == Lane.MOMENTUM.index()) {
            boolean rewarded = study.rewards(Side.EDITOR, table.momentumWon(Side.EDITOR) + 1);
            set(
                    lane.index(),
                    stakes.momentum(chooser),
                    stakes.momentum(chooser.other()),
                    rewarded ? prospects.danger() : 0);
        } else {
            set(lane.index(), stakes.initiative(chooser), stakes.initiative(chooser.other()), prospects.danger());
        }
    }

    private void weighEvidence(int slot, int colours, int symbols) {
        this.colours[slot] = (byte) colours;
        float importance = colours == 0
                ? 0.7f * prospects.bestImportance(Suit.JOKER.colours())
                : prospects.bestImportance(colours);
        float symbol = symbols == 0 ? 0 : 0.15f * (stakes.momentum(chooser) - stakes.momentum(chooser.other()));
        set(
                slot,
                stakes.evidence(chooser, colours) + symbol,
                stakes.evidence(chooser.other(), colours) - symbol,
                importance * prospects.danger());
    }

    private void set(int slot, float gained, float lost, float urgency) {
        float sign = Stakes.KEEN * chooser.place(1);
        factors[3 * slot] = sign * gained;
        factors[3 * slot + 1] = -sign * lost;
        factors[3 * slot + 2] = 2 * urgency;
    }
}
