# Model-written and model-labelled.
- name: garage_service
  description: Book a car in for servicing.
  openers: ["my car needs booking in", "I'd like to bring the car to the garage", "can you get my car into the shop"]
  slots:
    reg: {type: text, code: ["AA## AAA", "#AAA###"], description: Registration plate, called: [reg, plate], ask: ["What's the reg?", "License plate?"], say: ["the reg is {}", "my plate is {}", "it's registered {}"], add: ["reg {}"]}
    odometer: {type: integer, range: [5000, 180000], description: Current mileage, called: [mileage], ask: ["What's the mileage?", "How many miles on it?"], say: ["it's done {} miles", "the clock says {}", "mileage is about {}"], add: ["with {} on the clock"]}
    jobs: {type: enum, multiple: true, description: Work requested, called: [work, jobs], ask: ["What needs doing?", "What work is it in for?"], say: ["it needs {}", "please do {}", "book it in for {}"], add: ["for {}"],
      values: {oil_change: [an oil change, oil and filter], mot: [an MOT, the annual inspection], brakes: [brake pads], aircon: [an AC recharge, an aircon regas], alignment: [tracking, wheel alignment]}, implied: {aircon: ["the vents only blow warm"], alignment: ["it pulls to the left"], brakes: ["it grinds when I stop"]}}
    booked_for: {type: date, looks: ahead, description: Workshop day, called: [day, date], ask: ["Which day suits?", "When can you bring it?"], say: ["I can spare it {}", "I'll bring it in on {}", "{} is good for me"], add: ["on {}"]}
    drop_off: {type: time, hours: [7, 11], description: When the car is left, called: [drop-off time], ask: ["What time will you drop it?", "Drop-off time?"], say: ["I'll leave it with you at {}", "I can drop it at {}", "I'll hand the keys in at {}"], add: ["dropping off at {}"]}
    needed_by: {type: time, hours: [12, 18], after: drop_off, description: When the car must be ready, called: [ready time, collection time], ask: ["When do you need it back?", "Ready by when?"], say: ["I need it back by {}", "have it done for {}", "I'll collect at {}"], add: ["ready by {}"]}
    courtesy_car: {type: boolean, description: Loan car wanted, called: [courtesy car, loaner], ask: ["Need a courtesy car?", "Would you like a loaner?"], implied: {"yes": ["I'll need a loaner", "I need something to drive meanwhile", "courtesy car please"], "no": ["I'll wait there", "my wife will run me home", "no loaner needed"]}}
  dialogues:
    - |
      U: MOT and oil change on LD68 KXP please || jobs=mot+oil_change; reg=LD68 KXP
      A: I have Friday or next Tuesday.
      U: friday, drop at 8 and I need it by half three || booked_for=2027-03-12; drop_off=08:00; needed_by=15:30
      A: Courtesy car?
      U: no I'll walk to work || courtesy_car=no
    - |
      A: What needs doing?
      U: it grinds when i stop and the ac blows warm || jobs=brakes+aircon
      A: The recharge is 140.
      U: leave the ac till summer then || jobs=brakes
      A: Mileage?
      U: eighty two thousand || odometer=82000
    - |
      U: need to move my service to the 18th || booked_for=2027-03-18 || change
      U: plate 7KJD204 || reg=7KJD204
      U: and i do want the loaner after all || courtesy_car=yes
    - |
      U: It's been pulling left since I hit a pothole on Sunday || jobs=alignment
      A: Could you drop it at 9 tomorrow?
      U: Tomorrow's no good, what else have you got? ||  || refuse, another
      A: Monday at 7:30?
      U: Perfect, book me in || booked_for=2027-03-15; drop_off=07:30 || agree, book
    - |
      A: When do you need it back?
      U: whenever, no rush || needed_by=dontcare
      A: What's the mileage?
      U: 61200. is the cambelt due at 60 or 70? || odometer=61200 || ask
      A: Seventy.
      U: phew just the oil then || jobs=oil_change
- name: taxi_prebook
  description: Order a minicab in advance.
  openers: ["I need a taxi", "can you send a cab", "like to order a car please"]
  slots:
    pickupAddress: {type: text, pool: address, description: Where the driver collects, called: [pickup, pick-up address], ask: ["Where from?", "Where should the driver come?"], say: ["pick me up at {}", "I'll be waiting outside {}", "come to {} for me"], add: ["from {}"]}
    dropoffAddress: {type: text, pool: address, description: Where the ride ends, called: [drop-off, destination], ask: ["Going to?", "Where are you headed?"], say: ["take me to {}", "drop us at {}", "we're going to {}"], add: ["to {}"]}
    rideDate: {type: date, looks: ahead, description: Day of the ride, called: [day], ask: ["Which day?", "What day is that for?"], say: ["it's for {}", "I need it {}", "the ride's on {}"], add: ["for {}"]}
    rideTime: {type: time, hours: [4, 23], description: Pickup time, called: [time, pickup time], ask: ["What time?", "When should he be there?"], say: ["come at {}", "I want to leave at {}", "have the driver here for {}"], add: ["at {}"]}
    riders: {type: integer, range: [1, 8], description: Number of passengers, called: [passengers], ask: ["How many passengers?", "How many riding?"], say: ["there's {} of us", "{} people are riding", "we're {} in total"], add: ["for {} people"]}
    carType: {type: enum, description: Vehicle class, called: [car type, vehicle], ask: ["What kind of car?", "Any particular vehicle?"], say: ["send the {}", "we need your {}", "I'd like the {} option"], add: ["the {} option"],
      values: {SALOON: [sedan, regular car], ESTATE: [wagon], MPV: [minivan, people carrier], WAV: [wheelchair taxi, accessible cab], EXEC: [executive car, luxury car]}, implied: {WAV: ["it has to have a ramp"], EXEC: ["something smart to impress a client"]}}
    payment: {type: enum, description: How the fare is paid, called: [payment], ask: ["How are you paying?", "Cash, card or account?"], say: ["I'll pay by {}", "we'll settle by {}", "payment is {}"], add: ["paying by {}"],
      values: {cash: [notes], card: [contactless, debit card], account: [company account]}, implied: {account: ["bill it to the firm"], card: ["I'll just tap"]}}
    callback: {type: phone, description: Number the driver rings, called: [phone number], ask: ["Number for the driver?", "What's your mobile?"], say: ["the driver can ring {}", "I'm on {}", "text {} when he's outside"], add: []}
  dialogues:
    - |
      U: cab from 14 Mill Lane to 2 Station Road at quarter to six tomorrow morning || pickupAddress=14 Mill Lane; dropoffAddress=2 Station Road; rideTime=05:45; rideDate=2027-03-11
      A: How many?
      U: just me || riders=1
      A: About 9 pounds. Book it?
      U: yes ill tap || payment=card || agree, book
    - |
      A: Where from?
      U: it's to 900 Harbor Blvd || dropoffAddress=900 Harbor Blvd
      A: And the pickup?
      U: 31 Oak St. Me plus five so a minivan || pickupAddress=31 Oak St; riders=6; carType=MPV
      A: Time?
      U: 8 || rideTime=08:00
      U: at night I mean || rideTime=20:00
    - |
      U: your driver Sam was 20 minutes late last Thursday ||  || off_topic
      A: I'm sorry. Can I book you something?
      U: yes saturday noon, it must have a ramp for mum || rideDate=2027-03-13; rideTime=12:00; carType=WAV || book
      A: Your number?
      U: 0161 496 0732 || callback=01614960732
    - |
      U: I've a car coming at 4pm, can it be half an hour later || rideTime=16:30 || change
      U: and from 7 Castle Yard not the office || pickupAddress=7 Castle Yard
      U: bill the firm as usual || payment=account
    - |
      A: Regular or executive?
      U: whichever's nearest || carType=dontcare
      A: Going to 66 Park Row like last time?
      U: yes there || dropoffAddress=66 Park Row || agree
      A: How are you paying?
      U: do they carry change for a fifty ||  || ask
      A: Usually.
      U: cash then || payment=cash
- name: roadside_rescue
  description: Call out a breakdown patrol.
  openers: ["I've broken down", "need roadside assistance", "help, I'm stuck with the car"]
  slots:
    member_no: {type: text, code: ["#########", "AA-######"], description: Membership number, called: [membership number], ask: ["Membership number?", "What's the number on your card?"], say: ["my membership is {}", "the card says {}", "I'm member {}"], add: ["member {}"]}
    stranded_at: {type: text, pool: address, description: Where the vehicle is now, called: [location], ask: ["Where are you?", "Where is the vehicle?"], say: ["I'm stuck outside {}", "it died at {}", "I've pulled over by {}"], add: ["outside {}"]}
    tow_to: {type: text, pool: address, description: Where to take it if it can't be fixed, called: [tow destination], ask: ["Where should we tow it?", "Where would you like it taken?"], say: ["tow it to {}", "take it back to {}", "it can go to my mechanic at {}"], add: ["needing a tow to {}"]}
    fault: {type: enum, description: Nature of the breakdown, called: [problem, fault], ask: ["What's happened?", "What's wrong with it?"], say: ["the problem is {}", "looks like {}", "I think it's {}"], add: ["with {}"],
      values: {flat_tyre: [a puncture, a blowout], dead_battery: [a flat battery], lockout: [keys locked in], no_fuel: [an empty tank], overheating: [a boiling radiator]}, implied: {dead_battery: ["I left the lights on and it just clicks"], no_fuel: ["I ran out of gas"], overheating: ["steam is pouring from the bonnet"], lockout: ["my keys are on the seat and it's locked"]}}
    occupants: {type: integer, range: [1, 7], description: People with the vehicle, called: [people, occupants], ask: ["How many of you are there?", "How many people with the car?"], say: ["there are {} of us here", "{} people in the car", "we're {} including me"], add: ["with {} of us aboard"]}
    safe_spot: {type: boolean, description: Vehicle is clear of traffic, called: [safe place], ask: ["Are you somewhere safe?", "Is the car clear of traffic?"], implied: {"yes": ["I'm well off the road", "we're safely parked", "it's on a driveway"], "no": ["I'm blocking a lane", "cars are swerving round me", "it's not safe here"]}}
    has_spare: {type: boolean, description: Carries a spare wheel, called: [spare wheel], ask: ["Do you have a spare?", "Is there a spare wheel?"], implied: {"yes": ["there's a spare in the boot", "I've got a donut in the trunk", "I do carry a spare"], "no": ["there's no spare", "it only came with sealant", "I already used the spare"]}}
    phone: {type: phone, description: Number for the patrol, called: [number], ask: ["What number are you on?", "Best number for the patrol?"], say: ["I'm on {}", "have them call {}", "my phone is {}"], add: []}
  dialogues:
    - |
      U: blowout outside 410 Ridge Road and im half in the lane || fault=flat_tyre; stranded_at=410 Ridge Road; safe_spot=no
      A: Please stand away from the car. Got a spare?
      U: yeah. no wait we took it out || has_spare=no
      A: Where should we tow it?
      U: 12 Foundry Way, send someone quick || tow_to=12 Foundry Way || book
    - |
      A: Membership number?
      U: RC-204817 || member_no=RC-204817
      A: What's happened?
      U: Left the lights on all night. It's on my drive at 3 Beech Grove. || fault=dead_battery; safe_spot=yes; stranded_at=3 Beech Grove
      U: How long will they be? I've a thing at 11:30 ||  || ask
    - |
      U: steam everywhere temperature needle in the red || fault=overheating
      U: me and three kids || occupants=4
      U: call 312 555
      U: 0166 || phone=3125550166
    - |
      U: I rang about keys locked in the car but you can cancel, found the other set || fault=lockout || cancel
      A: Membership 448120973?
      U: ends 978, so 448120978 || member_no=448120978 || refuse
      A: Cancel the patrol?
      U: yes please ||  || agree, cancel
    - |
      A: Is it the battery?
      U: no I've just run out of petrol, embarrassing || fault=no_fuel || refuse
      A: Are you safe, and how many of you?
      U: yes in a layby, two of us || safe_spot=yes; occupants=2
      A: If it won't restart, shall we take it to 9 Quarry Hill?
      U: that's home, yes || tow_to=9 Quarry Hill || agree
- name: airport_parking
  description: Pre-book long-stay parking at an airport.
  openers: ["I need to park at the airport", "want to prebook parking", "somewhere to leave the car while we're away"]
  slots:
    entry_date: {type: date, looks: ahead, description: Day the car goes in, called: [entry date, drop-off day], ask: ["What day do you arrive?", "Parking from when?"], say: ["I'll leave the car on {}", "we drive in {}", "parking starts {}"], add: ["from {}"]}
    exit_date: {type: date, looks: ahead, after: entry_date, description: Day the car comes out, called: [exit date, return day], ask: ["When are you back?", "Parking until when?"], say: ["we land back on {}", "I'll fetch the car {}", "it comes out on {}"], add: ["until {}"]}
    entry_time: {type: time, hours: [4, 20], description: Time of entry, called: [entry time], ask: ["What time will you drive in?", "Arriving at the barrier when?"], say: ["I'll drive in at {}", "we'll reach the car park at {}", "entry is at {}"], add: ["going in at {}"]}
    exit_time: {type: time, hours: [6, 23], description: Time of exit, called: [exit time], ask: ["What time will you drive out?", "When will you be back at the car?"], say: ["I'll drive out at {}", "we'll be back at the car by {}", "exit is at {}"], add: ["out at {}"]}
    product: {type: enum, description: Parking product, called: [car park, parking type], ask: ["Which kind of parking?", "Park and ride, garage or valet?"], say: ["I'll take {}", "we usually use {}", "put me down for {}"], add: ["using {}"],
      values: {park_and_ride: [the shuttle lot, long stay], multi_storey: [the garage, the multi-storey], meet_and_greet: [valet, meet and greet]}, implied: {park_and_ride: ["I don't mind taking the bus over"], multi_storey: ["I want it under cover"], meet_and_greet: ["I want someone to park it for me"]}}
    vrm: {type: text, code: ["AA##AAA", "AAA-####"], description: Number plate, called: [plate, registration], ask: ["Number plate?", "What's the registration?"], say: ["the plate's {}", "we're taking {}", "registration is {}"], add: []}
    ev_charge: {type: boolean, description: Charge the car while parked, called: [charging], ask: ["Want it charged while you're away?", "Need EV charging?"], implied: {"yes": ["plug it in for me", "I want a full battery when I'm back", "add charging"], "no": ["it's a diesel", "no charging", "it doesn't need plugging in"]}}
  dialogues:
    - |
      U: parking 26 March for ten days || entry_date=2027-03-26; exit_date=2027-04-05
      A: Shuttle lot is 74, valet is 130.
      U: the first, I'm not made of money || product=park_and_ride
      A: Times?
      U: in at 5am, out around 10 at night || entry_time=05:00; exit_time=22:00
    - |
      A: What day do you arrive?
      U: Sunday. Flight's at 2 so I'll drive in at 11:30 || entry_date=2027-03-14; entry_time=11:30
      A: And back?
      U: The 18th, same time || exit_date=2027-03-18; exit_time=11:30
      A: EV charging?
      U: It's a diesel || ev_charge=no
    - |
      U: need to swap the car on my booking ||  || change
      U: its now YH71PLO || vrm=YH71PLO
      U: thats electric so plug it in pls || ev_charge=yes
    - |
      U: What's the height limit in the garage? ||  || ask
      A: Two metres.
      U: Won't fit with the roof box. Have somebody park it for me. || product=meet_and_greet
      A: Shall I book that from tomorrow?
      U: Yes, tomorrow till Monday || entry_date=2027-03-11; exit_date=2027-03-15 || agree, book
    - |
      A: Registration?
      U: GHT-4471 || vrm=GHT-4471
      A: And when are you back?
      U: may 2nd, I want it under cover || exit_date=2027-05-02; product=multi_storey
      U: scrub the plate, might take her car || vrm=
- name: tyre_fitting
  description: Order new tyres and have them fitted.
  openers: ["I need new tyres", "looking to get tires fitted", "my treads are nearly bald"]
  slots:
    car_model: {type: text, description: Make and model, values: [Ford Focus, Honda Civic, Golf, Toyota RAV4, Mini, Subaru Outback, Nissan Qashqai, BMW 3 Series], called: [car, model], ask: ["What car is it?", "Make and model?"], say: ["I drive a {}", "they're for my {}", "the car's a {}"], add: ["for a {}"]}
    qty: {type: integer, range: [1, 5], description: Number of tyres, called: [quantity, number of tyres], ask: ["How many tyres?", "How many need replacing?"], say: ["I need {} tyres", "replace {} of them", "{} are worn out"], add: ["{} of them"]}
    rim: {type: integer, range: [14, 21], description: Wheel diameter in inches, called: [rim size, wheel size], ask: ["What size are the rims?", "Wheel size in inches?"], say: ["the rims are {} inch", "it's on {} inch wheels", "wheel size is {}"], add: ["for {} inch wheels"]}
    season: {type: enum, description: Tyre type, called: [tyre type], ask: ["Summer, winter or all-season?", "Which type?"], say: ["fit {} ones", "I want {} tyres", "let's go with {}"], add: ["{} ones"],
      values: {summer: [warm weather], winter: [snow], all_season: [all-weather, year-round]}, implied: {winter: ["I need grip on ice"], all_season: ["I don't want to swap them twice a year"]}}
    price_each: {type: number, range: [45, 260], money: true, description: Most to pay per tyre, called: [budget, price per tyre], ask: ["Budget per tyre?", "How much each do you want to spend?"], say: ["no more than {} each", "I'd pay {} a corner", "up to {} per tire"], add: ["under {} each"]}
    fit_date: {type: date, looks: ahead, description: Fitting day, called: [fitting day], ask: ["When do you want them fitted?", "Which day?"], say: ["fit them {}", "I'm free on {}", "get them on by {}"], add: ["on {}"]}
    mobile_fit: {type: boolean, description: Fitter comes to the customer, called: [mobile fitting], ask: ["Shall we come to you?", "Do you want mobile fitting?"], implied: {"yes": ["come to my house", "do it on my driveway", "send the van out"], "no": ["I'll come to you", "I'll drive it in", "at your shop is fine"]}}
  dialogues:
    - |
      U: both fronts on a Skoda Octavia, 17 inch || qty=2; car_model=Skoda Octavia; rim=17
      A: Budget?
      U: 90 each tops || price_each=90
      A: I have all-seasons at 84.
      U: they'll do, order them || season=all_season || agree, book
    - |
      A: How many tyres?
      U: the whole set of four, moving to montana so i need grip on ice || qty=4; season=winter
      A: Which day?
      U: day after tomorrow || fit_date=2027-03-12
      A: Shall we come to you?
      U: does that cost more ||  || ask
      A: Twenty dollars.
      U: ill drive in || mobile_fit=no
    - |
      U: 1 tyre, Fiesta, do it on my drive || qty=1; car_model=Fiesta; mobile_fit=yes
      U: 15s I think || rim=15
      U: just been out to look, they're 16 || rim=16
    - |
      A: So three summer tyres on Monday?
      U: Two, not three. The rest's right. || qty=2; season=summer; fit_date=2027-03-15 || refuse
      A: Budget per tyre?
      U: Price doesn't matter || price_each=dontcare
      A: And the car?
      U: Audi A4, had it 11 years || car_model=Audi A4
    - |
      U: can't make my fitting on thursday ||  || change
      A: Saturday?
      U: weekends are out. another day? ||  || refuse, another
      A: The 17th or the 19th.
      U: the later one || fit_date=2027-03-19
- name: used_car_search
  description: Tell a dealer what second-hand car is wanted.
  openers: ["I'm looking for a used car", "in the market for something second hand", "what cars have you got in"]
  slots:
    makes: {type: text, multiple: true, description: Makes the buyer will consider, values: [Toyota, Honda, Volvo, Kia, Land Rover, Mazda, Alfa Romeo, Chevy, Hyundai], called: [makes, brands], ask: ["Any makes in mind?", "Which brands do you like?"], say: ["I like {}", "I'd consider {}", "show me what you have from {}"], add: ["from {}"]}
    body_style: {type: enum, description: Body style, called: [body style, shape], ask: ["What body style?", "What sort of car?"], say: ["the {} shape suits me", "I'm after the {} type", "{} is what I want"], add: ["ideally the {} type"],
      values: {hatchback: [hatch], suv: [crossover, 4x4], pickup: [truck], convertible: [soft top, cabriolet]}, implied: {convertible: ["I want the roof to come down"], pickup: ["I need an open bed for hauling"]}}
    automatic: {type: boolean, description: Automatic gearbox required, called: [automatic], ask: ["Does it need to be automatic?", "Automatic only?"], implied: {"yes": ["I can't drive stick", "autos only", "my licence is automatic only"], "no": ["I prefer a manual", "a stick shift is good", "it doesn't have to be automatic"]}}
    budget_total: {type: number, range: [3000, 35000], money: true, description: Maximum price, called: [budget, top price], ask: ["What's the overall budget?", "Top price?"], say: ["my ceiling is {} all in", "the car can cost up to {}", "I won't go over {} in total"], add: ["under {}"]}
    down_payment: {type: number, range: [200, 6000], money: true, description: Cash paid up front, called: [deposit, down payment], ask: ["How much can you put down?", "What deposit do you have?"], say: ["I can put {} down", "I've {} for a deposit", "{} up front"], add: ["with {} down"]}
    max_miles: {type: integer, range: [15000, 120000], description: Highest acceptable mileage, called: [mileage limit], ask: ["Maximum mileage?", "How many miles is too many?"], say: ["under {} miles", "no more than {} on the clock", "cap the mileage at {}"], add: ["with less than {} miles"]}
    alert_email: {type: email, description: Address for stock alerts, called: [email], ask: ["Where can I send matches?", "Your email?"], say: ["send matches to {}", "email me on {}", "alerts can go to {}"], add: []}
  dialogues:
    - |
      U: Honda or Toyota hatch, up to 9000 || makes=Honda+Toyota; body_style=hatchback; budget_total=9000
      A: We have a Mazda at 8,400.
      U: hm ok add Mazda to the list || makes=Honda+Toyota+Mazda
      A: Automatic only?
      U: yes never learned stick || automatic=yes
    - |
      A: Any makes in mind?
      U: my old saab did 210 thousand bless it. no i'm open to any || makes=dontcare
      A: Maximum mileage?
      U: sixty thousand || max_miles=60000
      A: Where can I send matches?
      U: rob underscore lane at example dot net || alert_email=rob_lane@example.net
    - |
      U: truck, Ford or Chevy, 25000 max with 4000 down || body_style=pickup; makes=Ford+Chevy; budget_total=25000; down_payment=4000
      U: Ram instead of Chevy || makes=Ford+Ram
      U: and I can stretch the down payment to 5000 || down_payment=5000
    - |
      U: I'm 60 next month and I want a roof that comes down || body_style=convertible
      A: There's a manual with 95,000 miles.
      U: Manual's good but that's too many miles. Anything else? || automatic=no || refuse, another
      A: One with 41,000.
      U: How many owners? ||  || ask
    - |
      A: Still an SUV under 15,000?
      U: yep || body_style=suv; budget_total=15000 || agree
      A: Deposit?
      U: 1500 || down_payment=1500
      U: actually dont put a deposit figure yet, just mail kezia@example.com || down_payment=; alert_email=kezia@example.com
- name: resident_parking_permit
  description: Apply to the council for an on-street parking permit.
  openers: ["I need a parking permit", "how do I get a residents permit", "want a permit to park on my street"]
  slots:
    permit_holder: {type: text, pool: person, description: Resident applying, called: [permit holder, applicant], ask: ["Who is the permit for?", "Applicant's name?"], say: ["issue it to {}", "the resident is {}", "{} is applying"], add: ["for {}"]}
    registered_keeper: {type: text, pool: person, description: Owner named on the vehicle title, called: [keeper, car's owner], ask: ["Who owns the car?", "Whose name is on the logbook?"], say: ["the car belongs to {}", "{} is on the logbook", "the title's in the name of {}"], add: ["for a car owned by {}"]}
    postcode: {type: text, pool: postcode, description: Home postcode, called: [postcode, zip], ask: ["Your postcode?", "What's the zip code?"], say: ["I live in {}", "my postcode is {}", "the house is at {}"], add: ["in {}"]}
    plate: {type: text, code: ["AA## AAA", "AAA ####"], description: Vehicle plate, called: [plate, reg], ask: ["Vehicle plate?", "Which reg is it for?"], say: ["the plate is {}", "it's for vehicle {}", "my reg is {}"], add: []}
    moved_in: {type: date, looks: back, description: When residence began, called: [move-in date], ask: ["When did you move in?", "Living there since when?"], say: ["I moved in {}", "we got the keys on {}", "I've lived here since {}"], add: []}
    valid_from: {type: date, looks: ahead, description: Permit start date, called: [start date], ask: ["When should it start?", "Valid from?"], say: ["start it {}", "it should run from {}", "make it valid from {}"], add: ["starting {}"]}
    term: {type: enum, description: Permit length, called: [length, term], ask: ["Monthly, quarterly or annual?", "How long a permit?"], say: ["I'll take the {} one", "make it {}", "the {} permit please"], add: ["the {} one"],
      values: {MONTHLY: [one month], QUARTERLY: [three month], ANNUAL: [yearly, twelve month]}, implied: {ANNUAL: ["the longest you do"], MONTHLY: ["the shortest one there is"]}}
  dialogues:
    - |
      U: moved in last saturday and already got 2 tickets || moved_in=2027-03-06
      A: Oh dear. Name and postcode?
      U: Ben Okafor, N16 8QT || permit_holder=Ben Okafor; postcode=N16 8QT
      A: Who owns the car?
      U: same person, me || registered_keeper=Ben Okafor
      A: Start date?
      U: today please! || valid_from=2027-03-10
    - |
      A: Who is the permit for?
      U: Me, Amy Cho, but the car is my dad's, Henry Cho || permit_holder=Amy Cho; registered_keeper=Henry Cho
      A: Quarterly is 45, annual 150.
      U: Can I get a refund if I move? ||  || ask
      A: Yes, pro rata.
      U: The longer one then || term=ANNUAL
    - |
      U: three month permit for KM19 TRV from 1st april || term=QUARTERLY; plate=KM19 TRV; valid_from=2027-04-01
      U: typo, KM19 TRW || plate=KM19 TRW
      U: submit ||  || book
    - |
      A: You moved in on 1 February and the zip is 02139?
      U: both correct || moved_in=2027-02-01; postcode=02139 || agree
      A: Start on Monday?
      U: no, the day after || valid_from=2027-03-16 || refuse
      U: and just the shortest one for now || term=MONTHLY
    - |
      U: I've sold the car so I want to cancel my yearly permit || term=ANNUAL || cancel
      A: Name and plate?
      U: Gail Sutter, RTB 5520 || permit_holder=Gail Sutter; plate=RTB 5520
      A: Thank you.
      U: while I've got you, which day is bin day ||  || off_topic
- name: car_valeting
  description: Book a mobile car wash and detail.
  openers: ["my car needs a proper clean", "I want to book a detail", "do you do car valeting"]
  slots:
    pkg: {type: enum, description: Cleaning package, called: [package], ask: ["Which package?", "Outside, inside or the full job?"], say: ["I'd like the {} clean", "do the {} package", "go for {}"], add: ["the {} package"],
      values: {exterior: [outside only], interior: [inside only], full: [inside and out, complete]}, implied: {exterior: ["only the bodywork is dirty"], interior: ["just the seats and carpets"], full: ["give it the works"]}}
    treatments: {type: text, multiple: true, description: Extra treatments, values: [wax, clay bar, pet hair removal, leather conditioning, engine bay clean, ceramic coating, headlight polish, odour treatment], called: [extras, treatments], ask: ["Any extra treatments?", "Anything on top?"], say: ["I also want {}", "throw in {}", "it could do with {}"], add: ["with {}"]}
    addr: {type: text, pool: address, description: Where the car will be, called: [address], ask: ["Where will the car be?", "What address?"], say: ["it's parked at {}", "come to {}", "you'll find it at {}"], add: ["at {}"]}
    when_day: {type: date, looks: ahead, description: Day of the visit, called: [day], ask: ["Which day?", "When shall we come?"], say: ["come on {}", "I'm home {}", "do it {}"], add: ["for {}"]}
    when_time: {type: time, hours: [8, 17], description: Start time, called: [time], ask: ["What time?", "When should we start?"], say: ["start at {}", "turn up about {}", "{} would be good"], add: ["at {}"]}
    water_on_site: {type: boolean, description: An outside tap is available, called: [tap, water], ask: ["Is there an outside tap?", "Can we use your water?"], implied: {"yes": ["there's a tap by the garage", "you can use my hose", "we have an outdoor spigot"], "no": ["bring your own water", "there's no tap", "nowhere to hook up a hose"]}}
    power_on_site: {type: boolean, description: A power socket is available, called: [power, socket], ask: ["Is there a socket we can use?", "Can we plug in?"], implied: {"yes": ["there's an outlet on the porch", "I can run an extension lead out", "you can plug in"], "no": ["you'll need a generator", "no electricity out there", "there isn't a socket"]}}
  dialogues:
    - |
      U: selling it on Sunday so give it the works on Friday || pkg=full; when_day=2027-03-12
      A: Extras?
      U: wax and headlight polish || treatments=wax+headlight polish
      A: Do you have water and power?
      U: a tap yes, no socket || water_on_site=yes; power_on_site=no
    - |
      A: Which package?
      U: just inside, two huskies, so pet hair removal too || pkg=interior; treatments=pet hair removal
      A: Shall I add odour treatment?
      U: god yes || treatments=pet hair removal+odour treatment || agree
      A: Nine or two o'clock?
      U: afternoon one || when_time=14:00
    - |
      U: outside wash 55 Lark Rise tomorrow 10am || pkg=exterior; addr=55 Lark Rise; when_day=2027-03-11; when_time=10:00
      U: its a flat so no tap and no power || water_on_site=no; power_on_site=no
      U: book please ||  || book
    - |
      U: How long does ceramic coating last? ||  || ask
      A: About two years.
      U: I'll have that and a clay bar || treatments=ceramic coating+clay bar
      A: That's 480.
      U: Yikes, no extras at all then || treatments= || refuse
    - |
      U: Could you come to my work rather than home? 1200 Commerce Drive || addr=1200 Commerce Drive || change
      A: Sure. What time?
      U: any time is ok I'm there all day || when_time=dontcare
      A: Can we plug in?
      U: yeah at the loading dock || power_on_site=yes
- name: windscreen_repair
  description: Report damaged vehicle glass and arrange a repair.
  openers: ["my car glass is damaged", "I need auto glass fixed", "can you sort out a car window"]
  slots:
    panes: {type: enum, multiple: true, description: Which glass is damaged, called: [glass, windows], ask: ["Which glass is it?", "Which windows are affected?"], say: ["the damage is to {}", "it got {}", "you'll need to look at {}"], add: ["it's {}"],
      values: {windscreen: [the windshield, the front screen], rear_window: [the back glass], driver_side: [the driver's window], passenger_side: [the passenger window], sunroof: [the moonroof]}, implied: {sunroof: ["the glass over my head is damaged"]}}
    damage: {type: enum, description: How bad it is, called: [damage], ask: ["Is it chipped, cracked or shattered?", "How bad is it?"], say: ["it's {}", "the glass is {}", "it looks {}"], add: [],
      values: {chipped: [nicked, dinged], cracked: [split], shattered: [smashed, in pieces]}, implied: {chipped: ["there's a tiny stone mark"], cracked: ["a line is spreading right across"], shattered: ["there's glass all over the seats"]}}
    incidentDate: {type: date, looks: back, description: When the damage happened, called: [date it happened], ask: ["When did it happen?", "When was it damaged?"], say: ["it happened {}", "it got hit on {}", "I found it like that {}"], add: []}
    repairDate: {type: date, looks: ahead, description: Appointment day, called: [repair day, appointment], ask: ["When shall we fix it?", "Which day for the repair?"], say: ["fix it {}", "send the technician on {}", "I can do {} for the repair"], add: ["to be fixed {}"]}
    insurer: {type: text, pool: company, description: Insurance company, called: [insurer], ask: ["Who are you insured with?", "Which insurer?"], say: ["I'm insured with {}", "{} covers me", "bill my insurer, {}"], add: ["through {}"]}
    policyNumber: {type: text, code: ["AAA#######", "##-AA-####"], description: Policy number, called: [policy number], ask: ["Policy number?", "What's the number on the policy?"], say: ["the policy is {}", "policy number {}", "my certificate says {}"], add: []}
    hasCamera: {type: boolean, description: Screen-mounted camera needs recalibrating, called: [camera], ask: ["Is there a camera behind the mirror?", "Does it have lane assist?"], implied: {"yes": ["it has the lane camera", "the camera will need recalibrating", "there's a lens behind the mirror"], "no": ["it's too old for cameras", "no camera on it", "it has none of those driver aids"]}}
  dialogues:
    - |
      U: someone smashed my passenger window yesterday || damage=shattered; panes=passenger_side; incidentDate=2027-03-09
      U: oh no, the back glass too || panes=passenger_side+rear_window
      A: We can come today.
      U: yes please do || repairDate=2027-03-10 || agree, book
    - |
      A: How bad is it?
      U: was a chip on monday when the stone hit, now theres a line right across the windshield || damage=cracked; incidentDate=2027-03-08; panes=windscreen
      A: Lane assist?
      U: its a 2006 so no || hasCamera=no
      A: Insurer?
      U: Harbor Mutual, policy HMA5520913 || insurer=Harbor Mutual; policyNumber=HMA5520913
    - |
      U: Will a chip repair affect my no claims? ||  || ask
      A: Not usually.
      U: Good, it's only a chip and I'm with Northgate || damage=chipped; insurer=Northgate
      A: Policy number?
      U: Can't find it. I'll just pay myself, take the insurer off || insurer=
    - |
      U: sunroof cracked happened march 2 || panes=sunroof; damage=cracked; incidentDate=2027-03-02
      U: fix saturday || repairDate=2027-03-13
      U: no cant do saturday, the 16th || repairDate=2027-03-16
    - |
      A: I have the windscreen and the driver's window down.
      U: the driver's one is fine, only the screen || panes=windscreen || refuse
      A: Is there a camera behind the mirror?
      U: there is yeah || hasCamera=yes
      A: Which day?
      U: you pick, I work from home || repairDate=dontcare
- name: sell_my_car
  description: Get an offer for a car from a buying service.
  openers: ["I want to sell my car", "what would you give me for my motor", "looking for an offer on my vehicle"]
  slots:
    vehicle_description: {type: text, description: Make and model, values: [Vauxhall Corsa, Camry, Jeep Wrangler, Fiat 500, Prius, Mercedes C Class, Kia Sportage, Dodge Grand Caravan], called: [car, model], ask: ["What are you selling?", "Make and model?"], say: ["it's a {}", "I'm selling my {}", "the car is a {}"], add: ["it's a {}"]}
    model_year: {type: integer, range: [2002, 2025], description: Year of manufacture, called: [year], ask: ["What year is it?", "Model year?"], say: ["it was built in {}", "it's a {} model", "first registered in {}"], add: ["from {}"]}
    previous_owners: {type: integer, range: [1, 6], description: Number of owners so far, called: [owners], ask: ["How many owners has it had?", "Number of owners?"], say: ["it's had {} owners", "{} keepers from new", "{} people have owned it"], add: []}
    asking_price: {type: number, range: [800, 22000], money: true, description: Price the seller hopes for, called: [asking price], ask: ["What are you hoping to get?", "Asking price?"], say: ["I'm hoping for {}", "I'd let it go for {}", "I want {} for it"], add: ["for around {}"]}
    finance_owing: {type: number, range: [300, 12000], money: true, description: Outstanding loan, called: [finance owing, loan balance], ask: ["How much is owed on it?", "Any finance left to pay?"], say: ["I still owe {}", "there's {} left on the loan", "the payoff is {}"], add: ["with {} still owing"]}
    known_faults: {type: text, multiple: true, description: Declared defects, values: [dented door, slipping clutch, rust, torn seat, oil leak, scuffed alloys, broken radio, noisy exhaust], called: [faults, damage], ask: ["Any faults?", "Anything wrong with it?"], say: ["I should mention the {}", "the bad points are {}", "list {} as faults"], add: []}
    service_history: {type: boolean, description: Full service records exist, called: [service history], ask: ["Full service history?", "Do you have all the service records?"], implied: {"yes": ["every stamp is in the book", "I've kept all the records", "full history"], "no": ["the service book's lost", "it missed a few services", "I have no records"]}}
  dialogues:
    - |
      U: 2016 Nissan Juke, two owners, every stamp in the book || model_year=2016; vehicle_description=Nissan Juke; previous_owners=2; service_history=yes
      A: Any faults?
      U: scuffed alloys and a sticky boot || known_faults=scuffed alloys+sticky boot
      A: Would you ask 4,200?
      U: no chance, 5000 || asking_price=5000 || refuse
    - |
      A: What are you selling?
      U: a tacoma, i owe 6500 and want 18000 || vehicle_description=tacoma; finance_owing=6500; asking_price=18000
      A: Year?
      U: bought it in 2021 but its a 2019 || model_year=2019
      U: do you pay the bank directly ||  || ask
    - |
      U: old Polo with rust, oil leak, torn seat || vehicle_description=Polo; known_faults=rust+oil leak+torn seat
      U: leak got fixed actually || known_faults=rust+torn seat
      U: ill take whatever you offer || asking_price=dontcare
    - |
      A: How many owners?
      U: Only me || previous_owners=1
      A: Any finance left?
      U: Nothing, all paid off || finance_owing=0
      A: Full service history?
      U: The book went missing when we moved || service_history=no
    - |
      A: A 2020 Leaf, asking 9,000. Right?
      U: thats it || model_year=2020; vehicle_description=Leaf; asking_price=9000 || agree
      U: should say theres a cracked bumper || known_faults=cracked bumper
      A: Send it for valuation?
      U: not yet i want to take photos first ||  || refuse
- name: vehicle_transport
  description: Have a vehicle moved between cities on a transporter.
  openers: ["I need a car shipped", "can you transport a vehicle for me", "quote for moving a car please"]
  slots:
    src_city: {type: text, pool: city, description: Where it is loaded, called: [pickup city], ask: ["Where is it now?", "Collecting from where?"], say: ["it's sitting in {}", "load it in {}", "the seller is in {}"], add: ["from {}"]}
    dst_city: {type: text, pool: city, description: Where it is unloaded, called: [delivery city], ask: ["Where is it going?", "Delivering to where?"], say: ["it's going to {}", "unload it in {}", "I want it brought to {}"], add: ["to {}"]}
    ready_date: {type: date, looks: ahead, description: First day it can be collected, called: [ready date], ask: ["When is it ready?", "Earliest pickup?"], say: ["it's ready from {}", "you can load it {}", "collect on {}"], add: ["collecting {}"]}
    deadline: {type: date, looks: ahead, after: ready_date, description: Last acceptable delivery day, called: [deadline, delivery date], ask: ["When must it arrive?", "Delivery deadline?"], say: ["it must arrive by {}", "I need it there on {}", "deliver no later than {}"], add: ["to arrive by {}"]}
    trailer: {type: enum, description: Carrier type, called: [trailer, carrier], ask: ["Open, enclosed or flatbed?", "What kind of carrier?"], say: ["use the {} trailer", "{} transport please", "I'd go for {}"], add: ["on the {} trailer"],
      values: {open: [uncovered, open-air], enclosed: [covered, closed], flatbed: [low loader]}, implied: {enclosed: ["it mustn't get rained on"], open: ["it can ride out in the weather"]}}
    runs: {type: boolean, description: Vehicle starts and drives, called: [running condition], ask: ["Does it run?", "Can it be driven on?"], implied: {"yes": ["it drives fine", "it starts first time", "you can drive it up the ramp"], "no": ["it's a non-runner", "you'll need a winch", "the engine's out of it"]}}
    receiver: {type: text, pool: first_name, description: Who signs at delivery, called: [receiver], ask: ["Who will sign for it?", "Who's there at delivery?"], say: ["{} will sign for it", "hand the keys to {}", "{} is taking delivery"], add: []}
    declared_value: {type: number, range: [1000, 90000], money: true, description: Value for transit insurance, called: [value], ask: ["What's it worth?", "Value for insurance?"], say: ["it's worth {}", "insure it for {}", "I'd value it at {}"], add: ["worth {}"]}
  dialogues:
    - |
      U: Bought a '67 Mustang in Tucson, needs to come to Seattle and it can't get wet || src_city=Tucson; dst_city=Seattle; trailer=enclosed
      A: Does it run?
      U: Not since 1994 || runs=no
      A: Value?
      U: forty thousand || declared_value=40000
    - |
      A: When is it ready?
      U: monday, and it has to be there three days after || ready_date=2027-03-15; deadline=2027-03-18
      A: Who will sign?
      U: Priya, no she's away, Marcus || receiver=Marcus
      A: Open carrier is cheapest. OK?
      U: fine || trailer=open || agree
    - |
      U: car to Aberdeen from Luton, drives fine || dst_city=Aberdeen; src_city=Luton; runs=yes
      U: any trailer || trailer=dontcare
      U: by end of the month. go ahead and book || deadline=2027-03-31 || book
    - |
      U: My shipment needs to go to Reno now instead of Boise || dst_city=Reno || change
      A: That could miss your deadline of April 2.
      U: Drop the deadline, there isn't one now. How much extra? || deadline= || ask
      A: 120 dollars.
      U: Okay. Jo will take the keys || receiver=Jo || agree
    - |
      A: Collecting from where?
      U: do you go as far as Inverness ||  || ask
      A: We do.
      U: good thats where it is, worth about 3500 || src_city=Inverness; declared_value=3500
      A: We could load on Friday.
      U: seller's away, got a later day? ||  || refuse, another
