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
# Bots think long over choices, so each is charged. A loop either overfills the stack or begins afresh again and again,
# so the first choice of an effect, with all that it sets off, costs far more than the rest.
FIRST_QUESTION_STEPS = 5_000
QUESTION_STEPS = 400
