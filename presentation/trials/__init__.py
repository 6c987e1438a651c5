"""The sentences, tables and reports of clearance statistics."""
