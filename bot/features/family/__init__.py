"""Parents, mates and litters."""
