"""The algorithms of clearance statistics."""
