# After a battle, its first loser from the instigator on takes the next turn.
format: 1
extends: buckleforest-rules/advanced
name: Battle for Buckleforest, loser goes next

rules:
  loser-goes-next:
    on_lose:
      - once_a_turn: {go_next: loser}
