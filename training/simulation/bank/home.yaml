# Model-written and model-labelled.
- name: plumber_callout
  description: Send a plumber to a home.
  openers: ["I need a plumber", "got a plumbing problem", "can you send someone about the pipes"]
  slots:
    fault: {type: enum, description: Kind of problem, called: [problem, fault], ask: ["What's the problem?", "What's gone wrong?"], say: ["we've got {}", "it's {}", "the trouble is {}"], add: ["for {}"], values: {leak: [a drip, a burst pipe], blockage: [a clog, a blocked drain], no_hot_water: [no hot water], low_pressure: [weak pressure, poor flow]}, implied: {leak: ["there's water all over the floor"], blockage: ["nothing will drain away"], no_hot_water: ["it only runs cold"], low_pressure: ["it comes out in a trickle"]}}
    fixtures: {type: text, multiple: true, description: Fittings affected, called: [fittings, fixtures], ask: ["Which fixtures are affected?", "Where's the problem?"], say: ["it's affecting the {}", "have a look at the {}", "the problem's at the {}"], add: [], values: [kitchen sink, toilet, shower, bath, outside tap, basin, water heater, downstairs loo, garbage disposal]}
    job_address: {type: text, pool: address, description: Where the work is, called: [address], ask: ["What's the address?", "Where's the job?"], say: ["we're at {}", "come to {}", "the house is {}"], add: ["at {}"]}
    day: {type: date, looks: ahead, description: Day of the visit, called: [day], ask: ["Which day?", "When do you want us?"], say: ["come {}", "I'm home {}", "{} would do"], add: ["for {}"]}
    window_start: {type: time, hours: [7, 14], description: Someone is home from, called: [earliest time], ask: ["From what time are you in?", "Earliest we can come?"], say: ["I'm in from {}", "not before {}", "any time after {}"], add: ["after {}"]}
    window_end: {type: time, hours: [12, 20], after: window_start, description: Someone is home until, called: [latest time], ask: ["Until when are you in?", "Latest we can come?"], say: ["I go out at {}", "it has to be before {}", "I'm only there till {}"], add: ["before {}"]}
    water_off: {type: boolean, description: Mains supply has been shut off, called: [stopcock, mains], ask: ["Is the water turned off?", "Have you shut the stopcock?"], implied: {"yes": ["I've shut off the mains", "the stopcock's closed", "I turned the supply off"], "no": ["I can't find the stopcock", "the water's still on", "the shutoff valve won't budge"]}}
  dialogues:
    - |
      U: help theres water pouring out from under the kitchen sink need someone today || fault=leak; fixtures=kitchen sink; day=2027-03-10 || book
      A: Have you shut the stopcock?
      U: dont know where it is || water_off=no
      A: Try by the front door. Address?
      U: 33 Canal Street. ok found it its off || job_address=33 Canal Street; water_off=yes
    - |
      A: What's the problem?
      U: The shower and basin barely dribble. Toilet's fine. || fault=low_pressure; fixtures=shower+basin
      A: Which day?
      U: Friday, I'm in 8 till 1 || day=2027-03-12; window_start=08:00; window_end=13:00
      A: The call-out is 75. Go ahead?
      U: Yes please ||  || agree, book
    - |
      U: clogged toilet 918 Maple Ave || fault=blockage; fixtures=toilet; job_address=918 Maple Ave
      U: bath too now || fixtures=toilet+bath
      U: sorry its 981 Maple Ave || job_address=981 Maple Ave
    - |
      U: Do you charge extra at weekends? ||  || ask
      A: Time and a half.
      U: Monday then. Everything's running cold || day=2027-03-15; fault=no_hot_water
      A: From what time are you in?
      U: after the school run, say 9.15 || window_start=09:15
    - |
      U: Can I move the plumber to tomorrow || day=2027-03-11 || change
      A: Between 12 and 6?
      U: 12 is ok but I leave at 4 || window_start=12:00; window_end=16:00 || refuse
      A: Twelve to four it is.
      U: cheers ||  || agree
- name: house_cleaning
  description: Book a domestic cleaner.
  openers: ["I'm looking for a cleaner", "need the house cleaned", "can I get a maid service quote"]
  slots:
    beds: {type: integer, range: [1, 6], description: Bedrooms, called: [bedrooms], ask: ["How many bedrooms?", "Number of bedrooms?"], say: ["it has {} bedrooms", "it's a {} bed", "we've {} bedrooms"], add: ["for a {} bedroom place"]}
    baths: {type: integer, range: [1, 4], description: Bathrooms, called: [bathrooms], ask: ["How many bathrooms?", "And bathrooms?"], say: ["there are {} bathrooms", "it's {} bath", "{} bathrooms to do"], add: ["with {} bathrooms"]}
    frequency: {type: enum, description: How often, called: [frequency], ask: ["How often?", "Regular or a one-off?"], say: ["I'd want it {}", "come {}", "{} is enough"], add: ["{}"], values: {ONCE: [as a one-off, just once], WEEKLY: [every week], BIWEEKLY: [fortnightly, every other week], MONTHLY: [once a month]}, implied: {ONCE: ["I won't need you again after"], BIWEEKLY: ["one week on, one week off"], MONTHLY: ["twelve times a year"]}}
    extras: {type: enum, multiple: true, description: Add-on jobs, called: [extras], ask: ["Any extras?", "Anything on top of the standard clean?"], say: ["do {} as well", "I'd like {} included", "add {}"], add: ["plus {}"], values: {oven: [the oven, the cooker], fridge: [the refrigerator], windows: [the inside glass], ironing: [the ironing], carpets: [carpet shampooing]}, implied: {ironing: ["I've a pile of shirts to press"], oven: ["there's burnt-on grease where I roast"]}}
    first_clean: {type: date, looks: ahead, description: Date of the first clean, called: [start date], ask: ["When's the first clean?", "When shall we start?"], say: ["start {}", "first one on {}", "come round {}"], add: ["starting {}"]}
    hrs: {type: integer, range: [2, 8], unit: hours, description: Hours per clean, called: [hours], ask: ["How many hours?", "How long each time?"], say: ["{} hours should do", "book {} hours", "it takes about {} hours"], add: ["for {} hours"]}
    bring_supplies: {type: boolean, description: Cleaner brings the products, called: [supplies, products], ask: ["Should we bring supplies?", "Do you need us to bring products?"], implied: {"yes": ["bring your own stuff", "I don't even own a mop", "you'll need to supply the products"], "no": ["I have all the products", "use what's under the sink", "no need to bring anything"]}}
    pets_home: {type: boolean, description: Pets live there, called: [pets], ask: ["Any pets?", "Are there animals in the house?"], implied: {"yes": ["we have a dog", "mind the cat", "there's pet hair everywhere"], "no": ["no pets", "we don't keep animals", "it's a pet free home"]}}
  dialogues:
    - |
      U: 3 bed 2 bath, every other week || beds=3; baths=2; frequency=BIWEEKLY
      A: That's usually four hours.
      U: Last lady did it in 3 so let's stick with that || hrs=3 || refuse
      A: Any pets?
      U: 2 greyhounds || pets_home=yes
    - |
      A: Regular or a one-off?
      U: one off, in laws arrive sunday so saturday please || frequency=ONCE; first_clean=2027-03-13
      A: Any extras?
      U: oven and fridge || extras=oven+fridge
      A: Should we bring supplies?
      U: yes. and windows rather than the fridge || bring_supplies=yes; extras=oven+windows
    - |
      U: weekly cleaner 2 hours with ironing || frequency=WEEKLY; hrs=2; extras=ironing
      U: one bedroom one bathroom no animals || beds=1; baths=1; pets_home=no
      U: never mind the ironing || extras=
    - |
      A: How many bathrooms?
      U: The main one plus two en suites || baths=3
      A: Bedrooms?
      U: Four. Can they use my eco products? I don't want any brought in || beds=4; bring_supplies=no || ask
      A: Of course. Start on the 18th?
      U: Great, book it || first_clean=2027-03-18 || agree, book
    - |
      U: want to drop down to once a month || frequency=MONTHLY || change
      A: Same hours?
      U: bump it to 5 || hrs=5
      A: Starting when?
      U: not fussed || first_clean=dontcare
- name: house_move
  description: Get a removal crew for a home move.
  openers: ["we're moving house", "I need movers", "after a removals quote"]
  slots:
    fromAddress: {type: text, pool: address, description: Loading address, called: [pickup address, old house], ask: ["Where are you moving from?", "Where do we load?"], say: ["we're leaving {}", "load up at {}", "everything's currently at {}"], add: ["from {}"]}
    toAddress: {type: text, pool: address, description: Unloading address, called: [delivery address, new house], ask: ["Where are you moving to?", "Where do we unload?"], say: ["we're moving into {}", "it's all going to {}", "the new house is {}"], add: ["to {}"]}
    moveDate: {type: date, looks: ahead, description: Moving day, called: [moving day], ask: ["When's the move?", "What date?"], say: ["we move {}", "completion is {}", "we get the keys {}"], add: ["on {}"]}
    crewArrives: {type: time, hours: [7, 14], description: Crew start time, called: [start time], ask: ["What time should the crew come?", "When shall we start?"], say: ["get here for {}", "start loading at {}", "the crew can come at {}"], add: ["at {}"]}
    boxCount: {type: integer, range: [5, 120], description: Estimated boxes, called: [boxes], ask: ["Roughly how many boxes?", "How many cartons?"], say: ["about {} boxes", "we've filled {} cartons", "I reckon {} boxes"], add: ["with {} boxes"]}
    bulkyItems: {type: text, multiple: true, description: Large or awkward pieces, called: [big items], ask: ["Any bulky items?", "Anything heavy or awkward?"], say: ["the big stuff is the {}", "you'll have to shift the {}", "we're taking the {}"], add: ["including the {}"], values: [upright piano, corner sofa, treadmill, safe, king size bed, pool table, Welsh dresser, chest freezer, grandfather clock]}
    packingService: {type: boolean, description: Crew does the packing, called: [packing], ask: ["Would you like us to pack?", "Add the packing service?"], implied: {"yes": ["pack it all for us", "I've no time to box things up", "include packing"], "no": ["we'll pack ourselves", "it's all boxed already", "transport only"]}}
  dialogues:
    - |
      U: Moving to 5 Orchard Way from 72 Station Road on the 26th || toAddress=5 Orchard Way; fromAddress=72 Station Road; moveDate=2027-03-26
      A: Anything heavy?
      U: An upright piano and a chest freezer || bulkyItems=upright piano+chest freezer
      A: Would you like us to pack?
      U: We'll do that. Oh, the buyers are keeping the freezer || packingService=no; bulkyItems=upright piano
    - |
      A: Roughly how many boxes?
      U: 30 in the house and another 10 in the garage || boxCount=40
      A: When's the move?
      U: april first, no joke || moveDate=2027-04-01
      A: The crew can come at 8 or noon.
      U: early please || crewArrives=08:00
    - |
      U: from 14 birch court to 300 harbor blvd || fromAddress=14 birch court; toAddress=300 harbor blvd
      U: wait other way round || fromAddress=300 harbor blvd; toAddress=14 birch court
      U: and i need everything packed for me || packingService=yes
    - |
      U: Our completion's slipped from Friday to the 19th || moveDate=2027-03-19 || change
      A: I only have a 1pm start that day.
      U: Would we be done by 6? ||  || ask
      A: Should be.
      U: Fine, 1 it is || crewArrives=13:00 || agree
    - |
      A: Where are you moving from?
      U: 9 Kestrel Drive. about 25 boxes and a treadmill || fromAddress=9 Kestrel Drive; boxCount=25; bulkyItems=treadmill
      A: Anything else bulky?
      U: theres a safe || bulkyItems=treadmill+safe
      A: It'd be around 680. Book it?
      U: im getting two more quotes first ||  || refuse
- name: garden_work
  description: Book a gardener.
  openers: ["I need a gardener", "the yard's got out of hand", "could someone sort my garden out"]
  slots:
    jobs: {type: enum, multiple: true, description: Work wanted, called: [jobs, work], ask: ["What needs doing?", "Which jobs?"], say: ["it needs {}", "I'm after {}", "mainly {}"], add: ["for {}"], values: {mowing: [a lawn cut, grass cutting], hedges: [hedge trimming], weeding: [weed clearing], pruning: [cutting back], leaves: [leaf raking]}, implied: {mowing: ["the grass is knee high"], hedges: ["the privet's blocking the pavement"], weeding: ["the beds are full of dandelions"]}}
    area: {type: enum, description: Part of the plot, called: [part of the garden], ask: ["Front, back or both?", "Which part of the garden?"], say: ["it's the {}", "do the {}", "work on the {}"], add: ["in the {}"], values: {front: [front garden, front yard], back: [backyard, rear garden], whole_plot: [front and back, whole garden]}, implied: {front: ["only the bit facing the street"], back: ["just behind the house"], whole_plot: ["all the way round the house"]}}
    size_sqm: {type: integer, range: [20, 900], description: Size in square metres, called: [size], ask: ["How big, in square metres?", "What size is it?"], say: ["it's about {} square metres", "roughly {} sqm", "the plot measures {} square meters"], add: []}
    postcode: {type: text, pool: postcode, description: Postal code of the garden, called: [postcode, zip], ask: ["What's your postcode?", "Zip or postcode?"], say: ["we're in {}", "postcode is {}", "the zip's {}"], add: ["in {}"]}
    preferred_day: {type: date, looks: ahead, description: First choice of day, called: [first choice], ask: ["Which day would you like?", "First choice of date?"], say: ["ideally {}", "my first choice is {}", "aim for {}"], add: ["on {}"]}
    rain_day: {type: date, looks: ahead, after: preferred_day, description: Fallback if the weather is bad, called: [rain date, backup day], ask: ["And if it rains?", "Backup date?"], say: ["if it's wet then {}", "fall back to {}", "the rain date can be {}"], add: []}
    remove_waste: {type: boolean, description: Take the green waste away, called: [waste removal], ask: ["Shall we take the waste away?", "Want the cuttings removed?"], implied: {"yes": ["haul the clippings off", "take the mess with you", "I've nowhere to put the cuttings"], "no": ["leave it on the compost heap", "I'll get rid of the clippings", "use my green bin"]}}
  dialogues:
    - |
      U: grass cutting and hedge trimming front and back, monday or if its raining wednesday the 17th || jobs=mowing+hedges; area=whole_plot; preferred_day=2027-03-15; rain_day=2027-03-17
      A: Shall we take the waste away?
      U: no i compost || remove_waste=no
      A: Postcode?
      U: NR2 3QT || postcode=NR2 3QT
    - |
      A: What needs doing?
      U: The roses want cutting back. I'm 82 and can't bend like I did || jobs=pruning
      A: We could weed while we're there.
      U: Oh would you? Yes || jobs=pruning+weeding || agree
      A: Which part?
      U: Behind the house, and do take the rubbish with you || area=back; remove_waste=yes
    - |
      U: leaf raking 60614 || jobs=leaves; postcode=60614
      U: saturday || preferred_day=2027-03-13
      A: Rain date?
      U: next day || rain_day=2027-03-14
    - |
      A: What size is it?
      U: 150 square metres, no, nearer 200 || size_sqm=200
      A: Which day?
      U: Not Thursday, that's bin day
      A: Friday?
      U: Friday's good || preferred_day=2027-03-12 || agree
    - |
      U: About my booking, it's only the front yard now || area=front || change
      A: Still mowing, hedges and weeding?
      U: Not the hedges, there's birds nesting || jobs=mowing+weeding || refuse
      A: No problem.
      U: think they're blackbirds, 4 eggs! ||  || off_topic
- name: appliance_repair
  description: Arrange an engineer for a broken kitchen or laundry appliance.
  openers: ["one of my appliances has packed up", "I need a repair engineer", "can you fix kitchen appliances"]
  slots:
    appliance: {type: enum, description: Type of machine, called: [appliance, machine], ask: ["Which appliance?", "What's broken?"], say: ["it's the {}", "my {} is playing up", "the {} has died"], add: ["for my {}"], values: {washing_machine: [washer], dishwasher: [dish washer], dryer: [tumble dryer], fridge: [refrigerator, fridge freezer], oven: [cooker, range]}, implied: {dishwasher: ["I'm having to do the plates by hand"], fridge: ["the milk keeps going off"], oven: ["I can't bake anything"]}}
    make: {type: text, description: Manufacturer, called: [make, brand], ask: ["What make is it?", "Which brand?"], say: ["it's a {}", "the brand is {}", "it's made by {}"], add: [], values: [Bosch, Whirlpool, Hotpoint, Miele, LG, Fisher and Paykel, General Electric, Beko, Samsung]}
    model_no: {type: text, code: ["AAA####A", "AA-###-AA"], description: Model number on the rating plate, called: [model number], ask: ["Model number?", "What model is on the sticker?"], say: ["the model is {}", "the sticker says model {}", "model number {}"], add: []}
    error_code: {type: text, code: ["A##", "A#"], description: Code on the display, called: [error code], ask: ["Any error code?", "What's on the display?"], say: ["it's flashing {}", "the display shows {}", "I get error {}"], add: ["showing {}"]}
    purchased: {type: date, looks: back, description: Purchase date, called: [purchase date], ask: ["When did you buy it?", "Date of purchase?"], say: ["I bought it {}", "the receipt's dated {}", "we got it on {}"], add: []}
    engineer_date: {type: date, looks: ahead, description: Day of the visit, called: [visit date], ask: ["When can the engineer come?", "Which day are you home?"], say: ["send someone {}", "I'll be in {}", "the engineer can come {}"], add: ["on {}"]}
    under_warranty: {type: boolean, description: Still under guarantee, called: [warranty, guarantee], ask: ["Is it under warranty?", "Still in guarantee?"], implied: {"yes": ["it's still covered", "I've got the extended warranty", "the guarantee has a year to run"], "no": ["the warranty's expired", "it's long out of guarantee", "it isn't covered any more"]}}
  dialogues:
    - |
      U: My Bosch dishwasher is flashing E15 || make=Bosch; appliance=dishwasher; error_code=E15
      A: When did you buy it?
      U: 3rd of November, so it's well within guarantee || purchased=2026-11-03; under_warranty=yes
      A: I have Friday or next Tuesday.
      U: Sooner the better || engineer_date=2027-03-12
    - |
      A: What's broken?
      U: the washer. i mean the dryer, washers fine || appliance=dryer
      A: Model number?
      U: hang on let me get a torch
      U: DLE7100W its an LG || model_no=DLE7100W; make=LG
    - |
      U: cooker dead, Beko, no warranty || appliance=oven; make=Beko; under_warranty=no
      U: says F3 || error_code=F3
      U: tomorrow pls || engineer_date=2027-03-11 || book
    - |
      U: is it worth fixing a 12 year old fridge || appliance=fridge || ask
      A: Often. A diagnosis is 60. Shall I send someone Monday?
      U: any other day? ||  || another
      A: Thursday the 18th.
      U: ok do that || engineer_date=2027-03-18 || agree, book
    - |
      A: Any error code?
      U: H20 I think || error_code=H20
      A: That doesn't look like one of ours. Which appliance?
      U: Hotpoint washing machine. Ignore the code, I probably misread it || make=Hotpoint; appliance=washing_machine; error_code=
      A: Under warranty?
      U: Ran out at Christmas || under_warranty=no
- name: pest_control
  description: Book a pest treatment for a home.
  openers: ["I need an exterminator", "we've got some kind of infestation", "pest control please"]
  slots:
    pest: {type: enum, description: Pest to be treated, called: [pest], ask: ["What pest is it?", "What have you seen?"], say: ["we've got {}", "I think it's {}", "the place is crawling with {}"], add: ["for {}"], values: {rodents: [mice, rats], wasps: [hornets, yellowjackets], bed_bugs: [bedbugs], cockroaches: [roaches], ants: [black ants]}, implied: {rodents: ["something with a long tail is gnawing the cables"], wasps: ["there's a buzzing papery nest"], bed_bugs: ["we wake up bitten and the mattress is spotted"]}}
    seenIn: {type: text, multiple: true, description: Places with activity, called: [rooms, places], ask: ["Where have you seen them?", "Which rooms?"], say: ["they're in the {}", "I've seen them in the {}", "treat the {}"], add: ["in the {}"], values: [kitchen, loft, garage, spare bedroom, basement, pantry, crawl space, cupboard under the stairs]}
    firstNoticed: {type: date, looks: back, description: First sighting, called: [first sighting], ask: ["When did you first notice?", "When did they appear?"], say: ["I first spotted them {}", "they turned up {}", "it started on {}"], add: ["since {}"]}
    treatOn: {type: date, looks: ahead, description: Treatment day, called: [treatment day], ask: ["When shall we come?", "Which day for the treatment?"], say: ["come and treat it {}", "I can let you in {}", "do it {}"], add: ["on {}"]}
    hasChildren: {type: boolean, description: Young children live there, called: [children], ask: ["Any young children at home?", "Are there kids in the house?"], implied: {"yes": ["we have a toddler", "the baby's crawling", "there are little ones here"], "no": ["it's adults only", "no kids", "the children have all left home"]}}
    hasPets: {type: boolean, description: Pets live there, called: [pets], ask: ["Any pets?", "Do you keep animals?"], implied: {"yes": ["we have two cats", "it must be safe for my dog", "there's a hamster"], "no": ["no pets here", "we've no animals", "I don't keep pets"]}}
    tel: {type: phone, description: Contact number, called: [phone], ask: ["Contact number?", "What number for the technician?"], say: ["phone me on {}", "I'm at {}", "best number is {}"], add: []}
  dialogues:
    - |
      U: mice in the pantry and the garage since saturday || pest=rodents; seenIn=pantry+garage; firstNoticed=2027-03-06
      A: Any children or pets?
      U: no kids, one useless cat || hasChildren=no; hasPets=yes
      A: We can come tomorrow.
      U: yes please || treatOn=2027-03-11 || agree
    - |
      A: What have you seen?
      U: Thought it was bees but they're wasps, up in the loft || pest=wasps; seenIn=loft
      A: When shall we come?
      U: Friday. Is the spray safe? I've a 2 year old || treatOn=2027-03-12; hasChildren=yes || ask
      A: Once it's dry. Number?
      U: 0161 496 0275 || tel=01614960275
    - |
      U: roaches kitchen || pest=cockroaches; seenIn=kitchen
      U: ugh just saw one in the basement || seenIn=kitchen+basement
      U: any day just come || treatOn=dontcare || book
      U: seven one eight five five five zero one nine zero || tel=7185550190
    - |
      A: When did you first notice?
      U: A week ago, after a hotel stay. Bites all up my legs every morning || firstNoticed=2027-03-03
      A: Sounds like bed bugs?
      U: I'm afraid so || pest=bed_bugs || agree
      A: Kids or pets?
      U: Neither || hasChildren=no; hasPets=no
    - |
      U: the ants have gone so cancel the 16th || pest=ants; treatOn=2027-03-16 || cancel
      A: They often come back. Keep it in case?
      U: no thanks ||  || refuse
      A: Cancelled.
      U: when do i get the 40 deposit back ||  || ask
- name: boiler_service
  description: Book an annual heating service.
  openers: ["my boiler's due a service", "need the furnace tuned up", "I'd like to book a heating check"]
  slots:
    acct: {type: text, code: ["HC######", "####-####"], description: Customer account number, called: [account number], ask: ["Account number?", "What's your customer number?"], say: ["my account is {}", "customer number {}", "the letter has {} on it"], add: ["on account {}"]}
    fuel: {type: enum, description: What the system runs on, called: [fuel], ask: ["What does it run on?", "Gas, oil, LPG or electric?"], say: ["it runs on {}", "we're on {}", "the fuel is {}"], add: [], values: {mains_gas: [gas, natural gas], oil: [kerosene, heating oil], lpg: [propane, bottled gas], electric: [electricity]}, implied: {lpg: ["it's fed from those tall orange cylinders"], electric: ["it's just wired in, nothing burns"]}}
    last_service: {type: date, looks: back, description: Date of the previous service, called: [last service], ask: ["When was it last serviced?", "Date of the last service?"], say: ["it was last done {}", "the previous service was {}", "the logbook's last stamp is {}"], add: []}
    service_date: {type: date, looks: ahead, description: Date wanted, called: [service date], ask: ["Which day would suit?", "When shall we come?"], say: ["service it {}", "I'm working from home {}", "let's book {}"], add: ["for {}"]}
    arrival: {type: time, hours: [8, 17], description: Arrival time, called: [time], ask: ["What time?", "When should the engineer arrive?"], say: ["arrive at {}", "around {} is best", "I'll expect you at {}"], add: ["at {}"]}
    radiators: {type: integer, range: [3, 20], description: Radiators on the system, called: [radiators], ask: ["How many radiators?", "Number of rads?"], say: ["we have {} radiators", "there's {} rads", "it feeds {} radiators"], add: []}
    landlord_cert: {type: boolean, description: A landlord safety certificate is needed, called: [certificate], ask: ["Do you need a landlord certificate?", "Should we issue a safety certificate?"], implied: {"yes": ["I need the paperwork for my tenants", "include the safety cert", "the letting agent wants a certificate"], "no": ["no certificate needed", "I'm not a landlord", "just the service without the cert"]}}
  dialogues:
    - |
      U: Account HC204981, gas boiler, last done 20 March 2026 || acct=HC204981; fuel=mains_gas; last_service=2026-03-20
      A: How about the 22nd at 9?
      U: Right day, but could it be 11 || service_date=2027-03-22; arrival=11:00
      A: Yes. Landlord certificate?
      U: No it's my own home || landlord_cert=no
    - |
      A: What does it run on?
      U: no gas in our village so kerosene || fuel=oil
      A: How many radiators?
      U: 5 up 6 down || radiators=11
      A: When shall we come?
      U: two weeks today || service_date=2027-03-24
    - |
      U: service plus safety cert for my rental || landlord_cert=yes || book
      U: propane || fuel=lpg
      U: tuesday 2pm acct 4410-7723 || service_date=2027-03-16; arrival=14:00; acct=4410-7723
    - |
      U: Need to rearrange tomorrow, something's come up ||  || change
      A: Friday at 8, Monday at 1 or Tuesday at 3:30?
      U: The last one || service_date=2027-03-16; arrival=15:30
      A: Tuesday at half three, then.
      U: Lovely. Does it take more than an hour? ||  || agree, ask
    - |
      A: When was it last serviced?
      U: sticker says october 9 2024, oops || last_service=2024-10-09
      A: Number of radiators?
      U: eight || radiators=8
      A: Eighteen radiators.
      U: ha no its not a mansion. 8 ||  || refuse
- name: locksmith
  description: Call out a locksmith.
  openers: ["I need a locksmith", "having trouble with a lock", "can you come out about my door"]
  slots:
    job_type: {type: enum, description: Work required, called: [job], ask: ["What do you need?", "What's happened?"], say: ["I need {}", "it's {}", "the job is {}"], add: ["for {}"], values: {lockout: [emergency entry, a lockout], lock_change: [new locks, a rekey], key_extraction: [a broken key removed], lock_repair: [a lock fixed]}, implied: {lockout: ["I'm outside and my keys are inside"], lock_change: ["I don't want the old keys to work any more"], key_extraction: ["the key's snapped off in it"], lock_repair: ["the latch keeps jamming"]}}
    location: {type: text, pool: address, description: Address of the door, called: [address], ask: ["Where are you?", "What address?"], say: ["I'm at {}", "the property is {}", "head to {}"], add: ["at {}"]}
    lock_qty: {type: integer, range: [1, 6], description: Locks to work on, called: [number of locks], ask: ["How many locks?", "How many locks are involved?"], say: ["there are {} locks", "{} locks need doing", "it's {} cylinders"], add: ["on {} locks"]}
    key_qty: {type: integer, range: [1, 10], description: Keys to supply, called: [number of keys], ask: ["How many keys?", "How many copies shall we cut?"], say: ["cut me {} keys", "I'll want {} copies", "we need {} keys between us"], add: ["with {} keys"]}
    eta: {type: time, hours: [7, 23], description: When the locksmith should arrive, called: [time], ask: ["What time do you want us?", "When should we get there?"], say: ["be here at {}", "I'll meet you at {}", "come for {}"], add: ["by {}"]}
    price_cap: {type: number, range: [60, 400], money: true, description: Most the customer authorises, called: [limit, price cap], ask: ["What's the most you'll authorise?", "Any spending limit?"], say: ["don't go over {}", "I can pay {} at most", "cap it at {}"], add: []}
    has_id: {type: boolean, description: Customer can show proof of address, called: [ID, proof of address], ask: ["Can you show proof of address?", "Have you got ID with you?"], implied: {"yes": ["I've got my licence on me", "I can show you a bill", "my ID's in my pocket"], "no": ["my wallet's indoors", "I've no ID on me", "I've nothing with the address on"]}}
  dialogues:
    - |
      U: door slammed behind me and im stood in my slippers at 6 Tanner Street || job_type=lockout; location=6 Tanner Street
      A: Have you got ID with you?
      U: its all inside || has_id=no
      A: You can show it afterwards. We can be there at 10:45.
      U: yes hurry || eta=10:45 || agree, book
    - |
      A: What do you need?
      U: Just bought a house and want it rekeyed. Front, back and garage || job_type=lock_change; lock_qty=3
      A: How many keys?
      U: Four, plus one for the neighbor || key_qty=5
      A: Any spending limit?
      U: $250 || price_cap=250
    - |
      U: key snapped in the lock || job_type=key_extraction
      U: 48 weston road come at 6 || location=48 weston road; eta=18:00
      U: half past actually, and cut 2 spares || eta=18:30; key_qty=2
    - |
      U: What's your call-out charge? ||  || ask
      A: 65, plus parts.
      U: OK. One lock needs fixing, ring me if it's going over 120 || lock_qty=1; job_type=lock_repair; price_cap=120
      A: Proof of address?
      U: Council tax bill do? I have that || has_id=yes
    - |
      U: cancel the locksmith for 21 Rowan Place, flatmate came home || location=21 Rowan Place || cancel
      A: Do you want spare keys cut anyway?
      U: not today ||  || refuse
      A: All right.
      U: sorry for the bother
- name: junk_clearance
  description: Have unwanted household items hauled away.
  openers: ["I've got junk that needs taking", "do you do rubbish clearance", "need some old stuff hauled away"]
  slots:
    items: {type: text, multiple: true, description: Things to be removed, called: [items, junk], ask: ["What are we taking?", "What needs to go?"], say: ["take the {}", "I'm getting rid of the {}", "the pile is {}"], add: ["for the {}"], values: [mattress, old carpet, broken wardrobe, paint tins, rubble, armchair, trampoline, fence panels, filing cabinet]}
    load_size: {type: enum, description: Share of the truck needed, called: [load size], ask: ["How big a load?", "How much of the truck will it fill?"], say: ["it's a {} load", "I'd guess a {} load", "charge me for a {} load"], add: ["a {} load"], values: {quarter: [small, mini], half: [medium], full: [whole, large]}, implied: {quarter: ["it'd nearly fit in a car"], full: ["you'll need the entire truck"]}}
    pickup_addr: {type: text, pool: address, description: Where the junk is, called: [pickup address], ask: ["Where's it being collected from?", "Pickup address?"], say: ["it's all at {}", "collect from {}", "the stuff's outside {}"], add: ["from {}"]}
    billing_addr: {type: text, pool: address, description: Where the invoice goes, called: [billing address], ask: ["Billing address?", "Where do we send the bill?"], say: ["bill me at {}", "the invoice goes to {}", "my card's registered at {}"], add: []}
    pickup_date: {type: date, looks: ahead, description: Collection day, called: [collection day], ask: ["Which day?", "When should we collect?"], say: ["fetch it {}", "I want it gone {}", "collection on {}"], add: ["on {}"]}
    flights: {type: integer, range: [0, 6], description: Flights of stairs to carry down, called: [stairs], ask: ["How many flights of stairs?", "How many flights up is it?"], say: ["it's up {} flights", "there are {} flights of stairs", "{} flights to carry it down"], add: []}
    receipt_to: {type: email, description: Email for the waste transfer note, called: [email], ask: ["Email for the receipt?", "Where shall we email the note?"], say: ["email the receipt to {}", "use {}", "paperwork to {}"], add: []}
  dialogues:
    - |
      U: Clearing my late aunt's flat at 12 Albion Terrace. A mattress, an armchair and old carpet || pickup_addr=12 Albion Terrace; items=mattress+armchair+old carpet
      A: Sounds like half a load.
      U: If you say so || load_size=half || agree
      A: Bill to the same address?
      U: No, to mine, 80 Hill View || billing_addr=80 Hill View || refuse
    - |
      A: Pickup address?
      U: 455 Cedar St, bill it there too || pickup_addr=455 Cedar St; billing_addr=455 Cedar St
      A: How many flights of stairs?
      U: none its on the driveway || flights=0
      A: Which day?
      U: tomorow || pickup_date=2027-03-11
    - |
      U: rubble and fence panels, whole truck || items=rubble+fence panels; load_size=full
      U: neighbour wants the panels so not those || items=rubble
      U: prob a small load now || load_size=quarter
      U: gus at example dot net || receipt_to=gus@example.net
    - |
      U: Will you take paint? ||  || ask
      A: Yes, at 3 a tin.
      U: Then the paint tins and a filing cabinet, up two flights || items=paint tins+filing cabinet; flights=2
      A: Saturday?
      U: I'm away, Monday || pickup_date=2027-03-15 || refuse
    - |
      A: I have a broken wardrobe for the 18th. Correct?
      U: thats it || items=broken wardrobe; pickup_date=2027-03-18 || agree
      A: Anything else?
      U: can you chuck the trampoline on as well || items=broken wardrobe+trampoline || change
      A: Email for the receipt?
      U: h.pryce@example.co.uk || receipt_to=h.pryce@example.co.uk
- name: decorator_quote
  description: Request a quote for interior painting.
  openers: ["I'd like a quote for some painting", "looking for a decorator", "the house needs a lick of paint"]
  slots:
    rooms_to_paint: {type: text, multiple: true, description: Rooms in the job, called: [rooms], ask: ["Which rooms?", "What are we painting?"], say: ["I want the {} done", "paint the {}", "it's the {}"], add: ["for the {}"], values: [lounge, hallway, master bedroom, nursery, dining room, landing, bathroom, home office, kitchen]}
    wall_colour: {type: text, description: Colour for the walls, called: [wall colour], ask: ["What colour for the walls?", "Wall colour?"], say: ["walls in {}", "I've picked {} for the walls", "the walls should be {}"], add: [], values: [sage green, magnolia, duck egg blue, warm grey, terracotta, off white, mustard, deep teal]}
    trim_colour: {type: text, description: Colour for woodwork, called: [trim colour, woodwork], ask: ["And the woodwork?", "What colour for the trim?"], say: ["woodwork in {}", "do the skirting {}", "{} for the doors and trim"], add: [], values: [brilliant white, cream, charcoal, black, ivory, navy, pale stone, dove grey]}
    sheen: {type: enum, description: Paint finish, called: [finish, sheen], ask: ["Matt, satin or gloss?", "Which finish?"], say: ["use {}", "I prefer {}", "a {} finish"], add: ["in {}"], values: {matt: [matte, flat], satin: [eggshell, silk], gloss: [high gloss]}, implied: {matt: ["no shine whatsoever"], satin: ["just a slight sheen"], gloss: ["as shiny as it comes"]}}
    max_spend: {type: number, range: [300, 5000], money: true, description: Budget for the job, called: [budget], ask: ["What's your budget?", "How much were you hoping to spend?"], say: ["I've set aside {}", "the budget is {}", "it can't be more than {}"], add: ["for about {}"]}
    finish_by: {type: date, looks: ahead, description: Deadline, called: [deadline], ask: ["When must it be finished?", "Any deadline?"], say: ["it has to be done by {}", "finish before {}", "the deadline's {}"], add: ["by {}"]}
    strip_wallpaper: {type: boolean, description: Old wallpaper has to come off, called: [wallpaper stripping], ask: ["Is there wallpaper to strip?", "Do we need to remove paper?"], implied: {"yes": ["the woodchip has to come off", "there's old paper to get rid of", "it'll need stripping first"], "no": ["it's bare plaster", "I've stripped it myself", "there's no wallpaper"]}}
  dialogues:
    - |
      U: Nursery in sage green with ivory woodwork. Baby's due 20 May so done by 30 April || rooms_to_paint=Nursery; wall_colour=sage green; trim_colour=ivory; finish_by=2027-04-30
      A: Is there wallpaper to strip?
      U: Three layers of it || strip_wallpaper=yes
      A: Budget?
      U: 600ish || max_spend=600
    - |
      A: Which rooms?
      U: hallway landing and lounge || rooms_to_paint=hallway+landing+lounge
      A: That's about 2,100.
      U: ive only got fifteen hundred, leave the lounge || max_spend=1500; rooms_to_paint=hallway+landing
      A: Finish?
      U: nothing shiny || sheen=matt
    - |
      U: deep teal walls || wall_colour=deep teal
      U: trim the same || trim_colour=deep teal
      U: husband says no. cream trim, eggshell || trim_colour=cream; sheen=satin
    - |
      U: What's best for a bathroom? That's the room I need done || rooms_to_paint=bathroom || ask
      A: Satin, it wipes clean.
      U: Go with that || sheen=satin || agree
      A: Wall colour?
      U: It's a rental, you choose || wall_colour=dontcare
    - |
      A: Any deadline?
      U: end of this month || finish_by=2027-03-31
      A: Wallpaper?
      U: nope freshly plastered. its the kitchen btw || strip_wallpaper=no; rooms_to_paint=kitchen
      A: Shall I send the quote request?
      U: send it ||  || agree, book
- name: gutter_and_window_clean
  description: Book outside cleaning of a house.
  openers: ["do you do exterior cleaning", "the outside of the house is filthy", "need someone with a ladder for some cleaning"]
  slots:
    surfaces: {type: enum, multiple: true, description: What is to be cleaned, called: [things to clean], ask: ["What needs cleaning?", "Which parts?"], say: ["clean the {}", "it's the {} that need doing", "I'd like the {} washed"], add: ["for the {}"], values: {gutters: [guttering, eavestroughs], windows: [panes], conservatory: [sunroom], solar_panels: [solar panels, PV array], driveway: [drive]}, implied: {gutters: ["rain's spilling over the edge of the roof"], windows: ["I can hardly see out"], driveway: ["where we park is green with moss"]}}
    storeys: {type: integer, range: [1, 4], description: Height of the house in floors, called: [storeys, floors], ask: ["How many storeys?", "How many floors is the house?"], say: ["it's {} storeys", "the house has {} floors", "we're {} stories high"], add: []}
    windowCount: {type: integer, range: [4, 30], description: Number of windows, called: [number of windows], ask: ["How many windows?", "Roughly how many windows are there?"], say: ["there are {} windows", "I count {} windows", "{} windows in all"], add: []}
    street: {type: text, pool: address, description: Address, called: [address], ask: ["Address?", "Which house?"], say: ["it's {}", "I live at {}", "you'll find us at {}"], add: ["at {}"]}
    cleanDate: {type: date, looks: ahead, description: Day of the job, called: [day], ask: ["What day?", "When shall we call?"], say: ["call round {}", "{} is fine", "do it on {}"], add: ["on {}"]}
    gateCode: {type: text, code: ["####", "A####"], description: Code for the side gate, called: [gate code], ask: ["Is there a gate code?", "What's the code for the gate?"], say: ["the gate code is {}", "punch in {}", "{} opens the side gate"], add: []}
    payBy: {type: enum, description: Payment method, called: [payment], ask: ["How will you pay?", "Cash, card or transfer?"], say: ["I'll pay by {}", "{} is easiest", "we'll settle up by {}"], add: [], values: {cash: [banknotes], card: [debit card, credit card], bank_transfer: [transfer, BACS]}, implied: {cash: ["I'll leave the money under the pot"], card: ["I'll tap my Visa"], bank_transfer: ["give me your sort code and I'll send it"]}}
    outsideTap: {type: boolean, description: An outdoor tap is available, called: [outside tap, spigot], ask: ["Is there an outside tap?", "Can we hook up a hose?"], implied: {"yes": ["there's a spigot by the garage", "you can use the garden tap", "the hose is connected"], "no": ["there's no tap outside", "you'll need your own water", "the outdoor faucet's broken"]}}
  dialogues:
    - |
      U: gutters and windows at 27 Fern Grove, its a bungalow || surfaces=gutters+windows; street=27 Fern Grove; storeys=1
      A: How many windows?
      U: 4 front 5 back || windowCount=9
      A: How will you pay?
      U: ill leave notes in an envelope || payBy=cash
    - |
      A: What needs cleaning?
      U: The solar panels. Two story house. || surfaces=solar_panels; storeys=2
      A: We're on your street on the 16th.
      U: Works for me, I'll be out but the gate is 4471 || cleanDate=2027-03-16; gateCode=4471 || agree
      A: Can we hook up a hose?
      U: Yep, round the side || outsideTap=yes
    - |
      U: drive and conservatory friday || surfaces=driveway+conservatory; cleanDate=2027-03-12 || book
      U: no outside water btw || outsideTap=no
      U: just the drive, saving money || surfaces=driveway
    - |
      U: The gate code on my booking's wrong, it's C1902 now || gateCode=C1902 || change
      A: Updated. Still paying cash?
      U: Do you take cards? ||  || ask
      A: We do.
      U: That then || payBy=card
    - |
      A: Address?
      U: 110 Ridge Road, three floors, 16 windows || street=110 Ridge Road; storeys=3; windowCount=16
      A: Tomorrow?
      U: there's a storm forecast, got anything else ||  || refuse, another
      A: The 23rd.
      U: better || cleanDate=2027-03-23 || agree
