"""Fixed sizes of a game in YAML. The checker, the compiler or the interpreter enforces each."""

MOST_KINDS = 500  # different cards, tokens and dice
MOST_PIECES = 2_000  # at one time
MOST_SPACES = 1_000  # zones and spaces, counting each player's
MOST_COUNTERS = 60
MOST_OWN_COUNTERS = 12  # on each piece, and on each zone
MOST_ACTIONS = 62  # a bit each
MOST_TAGS = 63  # actions, and then kinds of piece, that `impact` can forbid: a bit each
MOST_SCORING_PARTS = 24
MOST_INVARIANTS = 24
MOST_SEALED = 16  # things in one secret pick
MOST_LASTING = 48  # modifiers in force at one time
MOST_ONCE = 100  # uses of `once_a_turn` in one turn
MOST_REMEMBERED = 6  # names that one lasting modifier uses
MOST_TO_COMBINE = 30  # things whose subsets are tried against a `require`
MOST_QUESTIONS = 2_047  # places where a player is asked
MOST_INSTRUCTIONS = 32_000
MOST_DATA = 430_000

TABLE_SIZE = 72_000
STACK_SIZE = 16_384
STEP_BUDGET = 10_000_000  # between two decisions
MOST_SILENT_ROUNDS = 10_000  # of one loop, with nobody asked
MOST_DECISIONS_IN_A_TURN = 400
