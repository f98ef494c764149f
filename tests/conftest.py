from hypothesis import HealthCheck, settings

# Seeded, and patient with the first example, which may have to compile the engine.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
