//! What a player can learn.

use arcade_engine::Idea;

pub(super) const SLIDING: Idea = Idea::new(
    "sliding",
    "Sliding",
    "A move slides every tile the same way, as far as it can go. Then a new tile appears.",
);
pub(super) const MERGING: Idea = Idea::new(
    "merging",
    "Merging",
    "Two equal tiles that slide into each other become one tile, with their sum.",
);
pub(super) const ONLY_MOVE: Idea = Idea::new(
    "only-move",
    "The only move",
    "A slide counts only if it moves a tile. Sometimes just one does.",
);
pub(super) const MERGE: Idea = Idea::new(
    "merge",
    "Take the merge",
    "Merge a pair while it is lined up. Another slide, or a new tile, may part it.",
);
pub(super) const KEEP_CORNER: Idea = Idea::new(
    "keep-corner",
    "Keep the corner",
    "The largest tile seldom merges, so keep it in a corner, where it is in nobody's way.",
);
pub(super) const MAKE_ROOM: Idea = Idea::new(
    "make-room",
    "Make room",
    "Every move adds a tile. On a crowded board, choose the slide that leaves the most space.",
);
pub(super) const FULL_ROW: Idea = Idea::new(
    "full-row",
    "Keep the edge full",
    "A full row or column with no pair in it cannot move along itself. Fill the one that you \
     build along, and you have three safe slides instead of two.",
);
pub(super) const LINE_UP: Idea = Idea::new(
    "line-up",
    "Line up a pair",
    "Bring two equal tiles side by side, and the next move can merge them.",
);
pub(super) const KEEP_ORDER: Idea = Idea::new(
    "keep-order",
    "Keep tiles in order",
    "Tiles should grow towards the corner. A small tile behind a larger one is hard to feed.",
);
pub(super) const CHAIN: Idea = Idea::new(
    "chain",
    "Set up a chain",
    "A pair next to its double, and that next to its own, merge one after another: 8, 8, 16, 32.",
);
pub(super) const TRAPPED_TILE: Idea = Idea::new(
    "trapped-tile",
    "A trapped tile",
    "A small tile with large ones all round it cannot merge, and wastes a cell. Keep a side open.",
);
pub(super) const FORCED_MOVE: Idea = Idea::new(
    "forced-move",
    "A forced move",
    "If a new tile completes a solid block with no pair in it, the only slides left pull the \
     largest tile out of its corner. Look for that gap before you leave it.",
);
pub(super) const REGAIN_CORNER: Idea = Idea::new(
    "regain-corner",
    "Back to the corner",
    "When the largest tile is out of its corner, bring it back before small tiles settle there.",
);
pub(super) const DEAD_END: Idea = Idea::new(
    "dead-end",
    "A dead end",
    "With few cells left, ask what each new tile would leave you. Keep a merge in hand.",
);
pub(super) const SNAKE: Idea = Idea::new(
    "snake",
    "The snake",
    "Let the tiles fall in size along your edge, and then back along the next line. Each then lies \
     beside the one that it must match.",
);
pub(super) const MEND_ROW: Idea = Idea::new(
    "mend-row",
    "Mend a broken row",
    "A small tile between the large ones of your edge cannot leave. Feed it until it fits.",
);
pub(super) const SMALL_SPACE: Idea = Idea::new(
    "small-space",
    "A small space",
    "Six large tiles leave ten cells to build in. Treat them as walls, and always keep a slide that \
     moves none of them.",
);
pub(super) const UNLUCKY_TILE: Idea = Idea::new(
    "unlucky-tile",
    "An unlucky tile",
    "A sound move can be followed by the one new tile that hurts. That is no mistake.",
);
pub(super) const SOUND_MOVE: Idea = Idea::new(
    "sound-move",
    "A sound move",
    "On most boards several slides are about as good, and any of them will do.",
);
pub(super) const WHOLE_BOARD: Idea = Idea::new(
    "whole-board",
    "Weigh the whole board",
    "Picture the board after each slide. Safety and the corner come first, then order and merges.",
);
pub(super) const SEARCH: Idea = Idea::new(
    "search",
    "No simple reason",
    "Some slides only prove better many moves later, and no rule of thumb tells them apart.",
);

/// Every idea, easiest first.
pub(super) const ALL: [Idea; 21] = [
    SLIDING,
    MERGING,
    ONLY_MOVE,
    KEEP_CORNER,
    MERGE,
    MAKE_ROOM,
    FULL_ROW,
    REGAIN_CORNER,
    LINE_UP,
    KEEP_ORDER,
    CHAIN,
    TRAPPED_TILE,
    FORCED_MOVE,
    DEAD_END,
    WHOLE_BOARD,
    SNAKE,
    MEND_ROW,
    SMALL_SPACE,
    UNLUCKY_TILE,
    SOUND_MOVE,
    SEARCH,
];

/// What it is to overlook an idea again and again, and how to stop.
pub(super) struct Habit {
    pub(super) idea: Idea,
    pub(super) name: &'static str,
    pub(super) cure: &'static str,
}

/// The habits that a review can name. Of two that cost as much, it names the later.
pub(super) const HABITS: [Habit; 14] = [
    Habit {
        idea: MAKE_ROOM,
        name: "letting the board fill up",
        cure: "On a crowded board, take the slide that merges most.",
    },
    Habit {
        idea: MERGE,
        name: "passing over a merge",
        cure: "Merge a large pair while it is lined up.",
    },
    Habit {
        idea: LINE_UP,
        name: "leaving equal tiles apart",
        cure: "Look for the slide that brings two equal tiles together.",
    },
    Habit {
        idea: CHAIN,
        name: "missing a chain of merges",
        cure: "Look for the slide that puts a pair beside its double.",
    },
    Habit {
        idea: FULL_ROW,
        name: "loosening the corner's edge",
        cure: "Fill that edge before you slide along it.",
    },
    Habit {
        idea: KEEP_ORDER,
        name: "shutting a small tile behind a larger one",
        cure: "Before you slide, see what will land on each small tile.",
    },
    Habit {
        idea: TRAPPED_TILE,
        name: "walling in a small tile",
        cure: "Leave each small tile a neighbour near its own size.",
    },
    Habit {
        idea: SNAKE,
        name: "letting a tile stray from the snake",
        cure: "Keep the next largest tile at the turn of your edge.",
    },
    Habit {
        idea: MEND_ROW,
        name: "leaving your edge broken",
        cure: "Feed the small tile in it before you build elsewhere.",
    },
    Habit {
        idea: SMALL_SPACE,
        name: "moving a large tile in a small space",
        cure: "Before each slide, see that the next one can leave them all still.",
    },
    Habit {
        idea: DEAD_END,
        name: "risking a dead end",
        cure: "With few cells left, keep a merge in hand.",
    },
    Habit {
        idea: REGAIN_CORNER,
        name: "leaving the largest tile out of a corner",
        cure: "Bring it back before you do anything else.",
    },
    Habit {
        idea: FORCED_MOVE,
        name: "allowing a forced move",
        cure: "Beware of a solid block with one gap and no pair.",
    },
    Habit {
        idea: KEEP_CORNER,
        name: "pulling the largest tile out of its corner",
        cure: "Slide away from it only along a full edge.",
    },
];
