"""What the faces are told, as typed values. None of it shows a card that the seat may not see."""
