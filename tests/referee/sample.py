"""A small model-written sample, apart from any that the weights were tuned on."""

REAL = """
    quagmire bellwether sesquipedalian thimbleful unflappable gazebo widdershins snollygoster
    Oluwaseun Tchaikovsky Nakamura Siobhan Kierkegaard Wojciechowski Ramanujan Thandiwe
    Ouagadougou Llandudno Kilimanjaro Tegucigalpa Schenectady Yangtze Okefenokee Trondheim
    Birkenstock Tupperware Nutella Kawasaki Duracell Lululemon Haribo Electrolux
    Gormenghast Quidditch Tatooine Rumpelstiltskin Hyrule Lothlórien Wakanda Snorlax
    mitochondrion eigenvector polytetrafluoroethylene amlodipine Parasaurolophus cumulonimbus
    bougie simp chuffed hangry gobsmacked noob sus doomscrolling
    UNESCO scuba FOMO NATO IIRC HTTPS TLDR RSVP blvd tbsp govt misc dept etc
    shan't y'all o'clock ma'am mustn't could've merry-go-round happy-go-lucky sugar-free
    long-winded Schmetterling grenouille mariposa arcobaleno gezellig saudade dziękuję smörgås
""".split()

INVENTED = """
    florbnastic zimbertwang quolpedrome snarvelicate brontifuddle plinkergast vorzhumple
    crabulatorium teapotification lampgiraffe sockvolcano carpet-lemon pencil-thunder
    jkhsdfk qwpoeir zxmcnvb aslkdjq mnbvqwe dfghjkw
""".split()

# Written, snippet, intended.
SLIPS = [
    row.split()
    for row in """
    elephent ant elephant, umbrela bre umbrella, dinosuar aur dinosaur, choclate col chocolate,
    kangeroo gar kangaroo, libary bra library, pinapple nea pineapple, sandwhich wic sandwich,
    astranaut ron astronaut, brocoli occ broccoli, scisors sso scissors, mosquitoe qui mosquito,
    Missisippi sis Mississippi, avacado voc avocado, pengiun gui penguin, skeliton let skeleton,
    tornadoe orn tornado, voilin iol violin, harmonika nic harmonica, lightouse hou lighthouse
    """.split(",")
]
TRAPS = [
    row.split()
    for row in """
    umbrela ela umbrella, kangeroo ger kangaroo, avacado vac avocado, skeliton lit skeleton,
    voilin oil violin, choclate cla chocolate, sandwhich whi sandwich, libary bar library,
    pinapple nap pineapple, pengiun giu penguin
    """.split(",")
]
