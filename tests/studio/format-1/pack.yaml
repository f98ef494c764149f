extends: pig
numbers: {goal: 20}
