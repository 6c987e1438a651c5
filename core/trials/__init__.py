"""Clearance statistics: detection trials, and combining methods."""
