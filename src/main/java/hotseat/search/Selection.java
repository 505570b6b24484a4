package hotseat.search;

/** How a search trades the best move so far against those that it knows less about. */
public sealed interface Selection {
    /**
     * How much a move asks to be tried next.
     *
     * @param mean its mean result for whoever chooses, or the parent's if it is untried
     * @param offers how many times it has been legal here, which replaces the parent's visits under hidden information
     * @param prior its share of the priors of the moves that are legal now
     */
    double urgency(double mean, int visits, int offers, double prior);

    default double openMind() {
        return 0;
    }

    /** What the priors are multiplied by, where the first seat's mean chance is this. */
    default double doubt(double chance) {
        return 1;
    }

    /** UCB1: tries every move once, and ignores priors. */
    record Ucb(double exploration) implements Selection {
        @Override
        public double urgency(double mean, int visits, int offers, double prior) {
            return visits == 0 ? Double.MAX_VALUE : mean + exploration * Math.sqrt(Math.log(offers) / visits);
        }
    }

    /**
     * Explores in proportion to the priors, so that it copes with many moves.
     *
     * @param openMind the part of the priors that all moves share evenly, so that a surprising one can be found
     */
    record Puct(double exploration, double openMind) implements Selection {
        @Override
        public double urgency(double mean, int visits, int offers, double prior) {
            return mean + exploration * prior * Math.sqrt(offers) / (1 + visits);
        }
    }

    /** Explores less as a game nears its decision, when results vary less and the gaps between moves are small. */
    record Narrowing(Puct whenEven) implements Selection {
        private static final double LEAST_DOUBT = 0.15;

        @Override
        public double urgency(double mean, int visits, int offers, double prior) {
            return whenEven.urgency(mean, visits, offers, prior);
        }

        @Override
        public double openMind() {
            return whenEven.openMind();
        }

        @Override
        public double doubt(double chance) {
            return suspense(chance);
        }

        /** How much results vary around this mean, beside those of an even game. */
        static double suspense(double chance) {
            return Math.max(LEAST_DOUBT, 2 * Math.sqrt(Math.abs(chance * (1 - chance))));
        }
    }
}
