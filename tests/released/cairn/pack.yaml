format: 1
game: cairn
name: Cairn
stones: 20
most_taken: 3
bonus: 2
