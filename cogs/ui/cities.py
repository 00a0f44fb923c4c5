"""What the zone database does not say: which zones are well known, and where other cities lie."""

WELL_KNOWN = {
    "America/Los_Angeles": (
        "San Francisco, Seattle, San Diego, Las Vegas, Portland, San Jose, California, Pacific, PT"
    ),
    "America/Denver": "Salt Lake City, Albuquerque, Mountain, MT",
    "America/Chicago": (
        "Houston, Dallas, Austin, San Antonio, Minneapolis, Nashville, New Orleans, Birmingham,"
        " Central, CT"
    ),
    "America/New_York": (
        "NYC, Washington, Boston, Philadelphia, Miami, Atlanta, Orlando, Portland, Georgia,"
        " Eastern, ET"
    ),
    "America/Toronto": "Ottawa, Quebec",
    "America/Mexico_City": "CDMX, Guadalajara, Puebla",
    "America/Bogota": "Medellín, Cali",
    "America/Sao_Paulo": "Rio de Janeiro, Brasília, Belo Horizonte, Curitiba, Porto Alegre, BRT",
    "America/Argentina/Buenos_Aires": "",
    "Europe/London": "Manchester, Birmingham, Liverpool, Glasgow, Edinburgh, England, UK",
    "Europe/Lisbon": "Porto",
    "Europe/Berlin": "Hamburg, Munich, München, Cologne, Köln, Frankfurt, Stuttgart, MEZ, MESZ",
    "Europe/Paris": "Marseille, Lyon, Toulouse, Bordeaux, Lille",
    "Europe/Madrid": "Barcelona, Valencia, Seville, Sevilla, Bilbao, Córdoba",
    "Europe/Rome": "Milan, Naples, Turin",
    "Europe/Athens": "",
    "Europe/Moscow": "Saint Petersburg",
    "Africa/Lagos": "Abuja",
    "Africa/Johannesburg": "Cape Town, Durban",
    "Asia/Kolkata": "Delhi, New Delhi, Mumbai, Bengaluru, Bangalore, Chennai",
    "Asia/Shanghai": "Beijing, Shenzhen, Guangzhou",
    "Asia/Tokyo": "Osaka, Kyoto",
    "Australia/Sydney": "",
    "Pacific/Auckland": "Wellington, Christchurch",
    "UTC": "GMT",
}
"""The zones that are offered first, each with other names that people type for it.

A name that fits two zones is listed under both, so that whoever types it is asked.
"""
