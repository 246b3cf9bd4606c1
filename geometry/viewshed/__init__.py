"""What one eye sees of a whole grid of posts, without casting a ray to each."""
