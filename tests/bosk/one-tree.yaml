extends: bosk
trees: {1: {count: 1}, 2: remove, 3: remove, 4: remove}
autumn: {trees: [1], winds: [0]}
