"""Fixed sizes of the effect machine. The compiler or the interpreter enforces each."""

LARGEST_NUMBER = 1_000_000  # written or worked out, either side of zero
MOST_INSTRUCTIONS = 16_000  # in a whole pack
MOST_CONSTANTS = 2_000
MOST_COMPONENTS = 256
MOST_ONCE_A_TURN = 62  # a bit each
MOST_TRIGGERS = 24  # the last is kept for invariants
MOST_LAYERS = 8
STACK_SIZE = 8_192  # numbers held by running and waiting effects
STEP_BUDGET = 2_000_000  # instructions in one turn
QUESTION_STEPS = 5_000  # charged for each choice, since bots think long over those
