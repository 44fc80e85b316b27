# Model-written and model-labelled.
- name: minicab_line
  description: Phone line of a minicab firm.
  openers: ["hi um i need a cab", "yeah can i get a taxi please", "hello is that the cab office"]
  slots:
    pickup: {type: text, pool: address, description: Pick-up address, called: [pick up], ask: ["Where from?", "What's the pick-up address?"], say: ["pick me up at {}", "i'm at {}", "it's um from {}"], add: ["from {}"]}
    dropoff: {type: text, pool: address, description: Destination address, called: [destination, drop off], ask: ["Where to?", "Going where?"], say: ["going to {}", "drop me at {}", "i need to get to uh {}"], add: ["to {}"]}
    day: {type: date, looks: ahead, description: Day of travel, called: [day], ask: ["Which day?", "What day is it for?"], say: ["it's for {}", "i'm travelling {}", "i need it er {}"], add: ["for {}"]}
    when: {type: time, hours: [4, 23], description: Pick-up time, called: [time], ask: ["What time?", "When do you want the car?"], say: ["come at {}", "have it outside for {}", "say about {}"], add: ["at {}"]}
    pax: {type: integer, range: [1, 8], description: Passengers, called: [passengers], ask: ["How many passengers?", "How many travelling?"], say: ["there's {} of us", "{} passengers", "it's uh {} people"], add: ["for {} people"]}
    bags: {type: integer, range: [0, 6], description: Suitcases, called: [bags, cases], ask: ["How many cases?", "Any luggage?"], say: ["we've got {} cases", "{} bags", "there's like {} suitcases"], add: ["with {} bags"]}
    callback: {type: phone, description: Number for the driver, called: [number], ask: ["Number for the driver?", "What's your mobile?"], say: ["my number's {}", "he can ring {}", "i'm on {}"], add: []}
    pay: {type: enum, description: Payment method, called: [payment], ask: ["How are you paying?", "Cash, card or account?"], say: ["i'll pay by {}", "it'll be {}", "um {} please"], add: [],
      values: {cash: [notes], card: [contactless, debit card], account: [company account]}, implied: {account: ["bill it to my work"], card: ["i'll just tap"]}}
  dialogues:
    - |
      A: where from
      U: um it's twelve no sorry twenty orchard road || pickup=twenty orchard road
      A: and going to
      U: the uh the general hospital tomorrow morning at quarter to nine || dropoff=general hospital; day=2027-03-11; when=08:45
      A: what's your mobile
      U: oh seven seven double oh
      U: nine double oh two six three || callback=07700900263
    - |
      U: yeah hi can i book a car to the airport saturday it's me the wife and two kids || dropoff=airport; day=2027-03-13; pax=4 || book
      A: any luggage
      U: er one each || bags=4
      A: what time
      U: well the flight's at nine so half five || when=05:30
    - |
      U: taxi from the um
      U: red lion to station road || pickup=red lion; dropoff=station road
      U: ten past eleven tonight just me || when=23:10; day=2027-03-10; pax=1
      U: cash oh no hang on i've none card || pay=card
    - |
      U: hiya i've got one booked for six can i make it half past || when=18:30 || change
      A: six thirty this evening
      U: no no in the morning tomorrow || when=06:30; day=2027-03-11 || refuse
      A: got it on account as usual
      U: mm hm yeah || pay=account || agree
    - |
      U: how much would it be for like seven people || || ask
      A: minibus is thirty in town
      U: okay yeah we're actually six and no bags || pax=6; bags=0
      A: where to
      U: sorry shush max sorry it's the dog um castle street || dropoff=castle street
- name: meter_reading_line
  description: Automated line for giving energy meter readings.
  openers: ["i want to give a meter reading", "uh meter readings", "yeah you sent me a text asking for my readings"]
  slots:
    account_holder: {type: text, pool: person, description: Name on the bill, called: [name], ask: ["Whose name is on the bill?", "Account holder's name?"], say: ["the bill's in the name of {}", "it's under {}", "this is um {}"], add: []}
    supply_address: {type: text, pool: address, description: Address supplied, called: [address], ask: ["What's the address?", "Which property?"], say: ["the house is {}", "we're at {}", "it's for uh {}"], add: ["for {}"]}
    gas_read: {type: integer, range: [100, 9999], description: Gas meter reading, called: [gas reading], ask: ["What's the gas reading?", "And the gas meter?"], say: ["gas is {}", "the gas one says {}", "it's {} on the gas"], add: []}
    elec_read: {type: integer, range: [1000, 60000], description: Electricity meter reading, called: [electric reading], ask: ["What's the electricity reading?", "And the electric meter?"], say: ["electric is {}", "the leccy says {}", "it's {} for the electricity"], add: []}
    read_on: {type: date, looks: back, description: Day the meters were read, called: [reading date], ask: ["When did you take them?", "What day were they read?"], say: ["i took them {}", "i wrote them down {}", "that's as of {}"], add: ["from {}"]}
    why: {type: enum, description: Reason for the reading, called: [reason], ask: ["Is this routine or are you moving?", "What's the reading for?"], say: ["it's a {} reading", "this is the {} one", "mark it as {}"], add: [],
      values: {routine: [regular, monthly], move_in: [opening, moving in], move_out: [final, closing]}, implied: {move_in: ["we just got the keys"], move_out: ["we're leaving the property"]}}
    new_bill: {type: boolean, description: Issue an updated bill, called: [new bill], ask: ["Would you like an updated bill?", "Shall I send a new bill?"],
      implied: {"yes": ["send me a fresh bill", "i want it recalculated now", "rebill me please"], "no": ["don't send another bill", "it can wait for the usual statement", "no new bill"]}}
  dialogues:
    - |
      A: what's the gas reading
      U: hang on it's dark in here four two
      U: seven one || gas_read=4271
      A: and the electric meter
      U: one eight three oh five || elec_read=18305
      A: one eight three oh nine
      U: no five at the end || || refuse
    - |
      U: hi yeah we got the keys to nine birch grove on monday and i read the meters then || why=move_in; supply_address=nine birch grove; read_on=2027-03-08
      A: account holder's name
      U: it'll be my partner so that's erm joanne platt || account_holder=joanne platt
      A: and the readings
      U: electric six thousand and twelve gas nine hundred and four || elec_read=6012; gas_read=904
    - |
      U: final reading || why=move_out
      U: gas two two five oh || gas_read=2250
      U: oh wait that's the electric one i haven't done the gas || elec_read=2250; gas_read=
      U: and send me the bill || new_bill=yes
    - |
      U: do i do i read the red numbers || || ask
      A: no just the black ones
      U: right so gas is three double six one || gas_read=3661
      A: taken today
      U: uh no yesterday || read_on=2027-03-09 || refuse
    - |
      U: you've estimated me two hundred quid and it's way off i want it redone || new_bill=yes
      A: sorry about that whose name is on the bill
      U: martin
      U: martin okoye || account_holder=martin okoye
      A: are you moving
      U: no no just the normal one || why=routine
- name: pharmacy_refill_line
  description: Phone line for repeat prescriptions.
  openers: ["i need a refill", "hello i'm ringing about a repeat prescription", "um i'm running out of my tablets"]
  slots:
    patientName: {type: text, pool: person, description: Patient, called: [patient name], ask: ["Who's the patient?", "Who is the prescription for?"], say: ["the patient is {}", "they're prescribed to {}", "it's for um {}"], add: ["for {}"]}
    collectorName: {type: text, pool: person, description: Who picks it up, called: [person collecting], ask: ["Who's collecting?", "Who will pick it up?"], say: ["{} will pick it up", "i'm sending {}", "hand it to {}"], add: []}
    dob: {type: date, looks: birth, description: Patient's date of birth, called: [date of birth], ask: ["Date of birth?", "Patient's birth date?"], say: ["born {}", "date of birth is {}", "the birthday's uh {}"], add: []}
    meds: {type: text, multiple: true, description: Medicines to refill, called: [medicines], ask: ["Which medicines?", "What do you need refilled?"], say: ["i need more {}", "i'm low on {}", "it's the er {}"], add: ["of {}"],
      values: [metformin, blue inhaler, lisinopril, eye drops, atorvastatin, water tablets, sertraline, steroid cream]}
    readyOn: {type: date, looks: ahead, description: Pick-up day, called: [pick up day], ask: ["When do you want it?", "Which day will you collect?"], say: ["have it ready {}", "we'll come in {}", "i need it by {}"], add: ["for {}"]}
    notify: {type: enum, description: How to say it is ready, called: [notification], ask: ["Text or call when it's ready?", "How should we let you know?"], say: ["let me know by {}", "a {} is best", "just uh {}"], add: [],
      values: {TEXT: [text message, sms], CALL: [phone call], EMAIL: [e mail]}, implied: {CALL: ["give me a ring"], TEXT: ["message my mobile"]}}
    easyOpen: {type: boolean, description: Use easy-open caps, called: [easy open caps], ask: ["Want easy-open caps?", "Would easy-open lids help?"],
      implied: {"yes": ["i can't manage the childproof lids", "easy caps please", "my hands are too stiff for those tops"], "no": ["keep the safety caps", "we've got toddlers about", "normal lids are fine"]}}
  dialogues:
    - |
      U: hello dear it's edna walsh i need my water tablets and the um oh what's it called || patientName=edna walsh; meds=water tablets
      U: ramipril || meds=water tablets+ramipril
      A: date of birth
      U: third of the seventh nineteen forty one || dob=1941-07-03
      A: who's collecting
      U: my neighbour colin firbank and i can't get those lids off || collectorName=colin firbank; easyOpen=yes
    - |
      A: who's the patient
      U: luis ortega || patientName=luis ortega
      A: i see metformin and lisinopril both
      U: uh just the first one || meds=metformin
      A: who will pick it up
      U: he'll come himself friday || collectorName=luis ortega; readyOn=2027-03-12
    - |
      U: refill sertraline || meds=sertraline || book
      U: march ninth
      U: nineteen eighty eight that's my birthday || dob=1988-03-09
      U: text me don't don't call i'm at work || notify=TEXT
    - |
      U: are you open sunday || || ask
      A: no saturday until one
      U: okay saturday then for the eye drops || readyOn=2027-03-13; meds=eye drops
      A: text or call when it's ready
      U: oh either || notify=dontcare
    - |
      U: i rang earlier and i need to change it || || change
      A: i have the inhaler and steroid cream for tomorrow
      U: yeah tomorrow's right but i found a tube so not the cream || readyOn=2027-03-11; meds=inhaler
      A: want easy open caps
      U: no no we've a two year old || easyOpen=no
- name: breakdown_line
  description: Roadside assistance call line.
  openers: ["hi i've broken down", "yeah um i need roadside assistance", "hello can you send someone out to my car"]
  slots:
    vehicle: {type: text, description: Make and model, called: [car], ask: ["What's the vehicle?", "Make and model?"], say: ["it's a {}", "i'm driving a {}", "the car's a um {}"], add: ["in my {}"],
      values: [ford focus, honda civic, transit van, mini, toyota corolla, nissan leaf, jeep grand cherokee, skoda octavia estate]}
    fault: {type: enum, description: What is wrong, called: [problem], ask: ["What's happened?", "What's the problem?"], say: ["it's the {}", "the trouble is the {}", "something to do with the {}"], add: [],
      values: {battery: [dead battery], tyre: [puncture, flat tire], fuel: [empty tank, petrol], keys: [lockout]}, implied: {battery: ["i left the lights on all night"], tyre: ["i drove over a nail"], fuel: ["i ran dry"], keys: ["i'm locked out"]}}
    stranded_near: {type: text, pool: city, description: Nearest town, called: [location], ask: ["Where are you?", "Nearest town?"], say: ["i'm stuck near {}", "we're just outside {}", "it died in {}"], add: ["near {}"]}
    tow_to: {type: text, pool: city, description: Where to recover to, called: [tow destination], ask: ["Where should we tow it if needed?", "Where do you need taking?"], say: ["tow it to {}", "get us home to {}", "my garage is in {}"], add: []}
    occupants: {type: integer, range: [1, 7], description: People with the vehicle, called: [people], ask: ["How many people are with the car?", "How many of you?"], say: ["there's {} of us", "{} in the car", "we're uh {} altogether"], add: []}
    cell: {type: phone, description: Caller's mobile, called: [number], ask: ["Number for the patrol?", "What number are you on?"], say: ["call me on {}", "my cell is {}", "this phone's {}"], add: []}
    safe_spot: {type: boolean, description: Vehicle is clear of traffic, called: [safe place], ask: ["Are you somewhere safe?", "Is the car clear of traffic?"],
      implied: {"yes": ["i'm in a car park", "it's on my driveway", "we're well off the road"], "no": ["i'm blocking a lane", "we're on a blind bend", "trucks are swerving round us"]}}
  dialogues:
    - |
      U: hi sorry it's loud i've had a blowout just outside swindon || fault=tyre; stranded_near=swindon
      A: are you somewhere safe
      U: not really i'm half in the lane || safe_spot=no
      A: get behind the barrier how many of you
      U: me and my mum and the baby || occupants=3
    - |
      A: what's the vehicle
      U: it's a a honda
      U: honda accord || vehicle=honda accord
      A: what number are you on
      U: three one two five five five
      U: zero one eight seven || cell=3125550187
    - |
      U: locked out of my mini || fault=keys; vehicle=mini
      U: supermarket car park in derby || safe_spot=yes; stranded_near=derby
      U: oh wait wait my husband's here with the spare cancel that || || cancel
    - |
      U: it just clicks when i turn the key
      A: sounds like the battery
      U: yeah i reckon so || fault=battery || agree
      A: where should we tow it if needed
      U: well i'm in tulsa but home's wichita so there || stranded_near=tulsa; tow_to=wichita
      U: is it gonna be more than forty five minutes || || ask
    - |
      U: um this is embarrassing the tank's empty i'm on my own near perth || fault=fuel; occupants=1; stranded_near=perth
      A: one person near penrith
      U: no perth in scotland || || refuse
      A: perth shall i send a patrol
      U: yes yes please || || agree, book
- name: curry_house_phone_order
  description: Take a takeaway order over the phone at an Indian restaurant.
  openers: ["hi can i order some food", "yeah i'd like to put an order in", "hello are you doing takeaways"]
  slots:
    mains: {type: text, multiple: true, description: Main dishes, called: [mains, curries], ask: ["Which mains?", "What curries would you like?"], say: ["for mains {}", "we'll have the {}", "can i get uh {}"], add: [],
      values: [chicken korma, lamb bhuna, chana masala, prawn biryani, saag paneer, butter chicken, dal, king prawn jalfrezi]}
    sides: {type: text, multiple: true, description: Side dishes, called: [sides], ask: ["Any sides?", "Rice or bread with that?"], say: ["on the side {}", "for sides um {}", "chuck in some {}"], add: [],
      values: [pilau rice, garlic naan, poppadoms, onion bhajis, raita, chips, bombay potatoes, peshwari naan]}
    heat: {type: enum, description: Spice level, called: [spice], ask: ["How spicy?", "Mild, medium or hot?"], say: ["make it {}", "we like it {}", "do them all {}"], add: [],
      values: {mild: [gentle], medium: [middling, regular], hot: [spicy, fiery]}, implied: {mild: ["go easy on the chilli"], hot: ["blow my head off"]}}
    deliver: {type: boolean, description: Deliver rather than collect, called: [delivery], ask: ["Is it for delivery?", "Do you want it delivered?"],
      implied: {"yes": ["bring it round", "it's for delivery", "can you drop it off"], "no": ["i'll come and get it", "it's for collection", "i'll pick it up"]}}
    address: {type: text, pool: address, description: Delivery address, called: [address], ask: ["What's the address?", "Where's it going?"], say: ["we're at {}", "the address is {}", "it's er {}"], add: []}
    due: {type: time, hours: [12, 22], description: When the food is wanted, called: [time], ask: ["For what time?", "When do you want it?"], say: ["we want it for {}", "have it ready at {}", "about {} if you can"], add: ["for {}"]}
    name: {type: text, pool: first_name, description: Name on the order, called: [name], ask: ["What name?", "Who's it for?"], say: ["name's {}", "put it under {}", "it's {} speaking"], add: []}
  dialogues:
    - |
      U: hiya can i order a lamb bhuna and a chicken || mains=lamb bhuna || book
      U: what was it babe dhansak chicken dhansak || mains=lamb bhuna+chicken dhansak
      A: any sides
      U: pilau rice and um garlic naan || sides=pilau rice+garlic naan
      A: is it for delivery
      U: no i'll pop in about seven || deliver=no; due=19:00
    - |
      A: what's the address
      U: um it's
      U: eighteen albion street || address=eighteen albion street
      A: what curries would you like
      U: has the korma got nuts in || || ask
      A: it has almonds
      U: ah then chana masala and not too spicy || mains=chana masala; heat=mild
    - |
      U: delivery for gaz || deliver=yes; name=gaz
      U: vindaloo chips poppadoms || mains=vindaloo; sides=chips+poppadoms
      U: proper hot yeah and uh lose the chips || heat=hot; sides=poppadoms
    - |
      U: hi i just ordered it's under mel can i change something || name=mel || change
      A: the butter chicken and the dal
      U: yeah make the dal a saag paneer || mains=butter chicken+saag paneer
      A: that'll be eight fifteen now
      U: that's that's fine || due=20:15 || agree
    - |
      U: one prawn biryani medium for half twelve || mains=prawn biryani; heat=medium; due=12:30
      A: raita with that
      U: nah you're alright || || refuse
      A: what name
      U: siobhan that's s i o b h a n || name=siobhan
- name: lost_card_line
  description: Bank line for reporting a missing or damaged card.
  openers: ["i need to report a problem with my card", "um i need a new card", "hi yeah it's about my bank card"]
  slots:
    holder: {type: text, pool: person, description: Name on the card, called: [name], ask: ["Name on the card?", "Who am I speaking to?"], say: ["the name on it is {}", "i'm {}", "it's in the name of uh {}"], add: []}
    cards: {type: enum, multiple: true, description: Cards affected, called: [cards], ask: ["Which cards?", "Debit, credit or business?"], say: ["it's my {}", "stop the {}", "i mean the {}"], add: [],
      values: {debit: [debit card, checking card], credit: [credit card], business: [company card, work card]}, implied: {debit: ["the one for my current account"]}}
    what_happened: {type: enum, description: Why a replacement is needed, called: [reason], ask: ["What happened to it?", "Lost, stolen or damaged?"], say: ["it's been {}", "it got {}", "i think it's {}"], add: [],
      values: {lost: [mislaid, misplaced], stolen: [nicked, pinched], damaged: [broken, snapped]}, implied: {lost: ["i can't find it anywhere"], stolen: ["someone grabbed my bag"], damaged: ["the dog chewed it"]}}
    last_used: {type: date, looks: back, description: Day the holder last used it, called: [last use], ask: ["When did you last use it?", "Day of your last purchase?"], say: ["i last used it {}", "my last purchase was {}", "i paid with it {}"], add: []}
    noticed_on: {type: date, looks: back, description: Day the problem was noticed, called: [day i noticed], ask: ["When did you notice?", "When did you realise?"], say: ["i noticed {}", "i only realised {}", "i found out {}"], add: []}
    last_amount: {type: number, range: [2, 200], money: true, description: Last genuine payment, called: [last payment], ask: ["How much was that payment?", "Amount of your last purchase?"], say: ["i spent {}", "it came to {}", "the last one was about {}"], add: []}
    rush: {type: boolean, description: Courier the replacement, called: [express delivery], ask: ["Want the new one by courier?", "Shall I rush the replacement?"],
      implied: {"yes": ["i need it overnight", "courier it please", "i can't wait a week"], "no": ["normal post is fine", "there's no hurry", "regular mail's okay"]}}
  dialogues:
    - |
      U: someone's had my purse it's got my debit and my credit card in || what_happened=stolen; cards=debit+credit
      A: when did you notice
      U: just now like this morning but i used it yesterday || noticed_on=2027-03-10; last_used=2027-03-09
      A: how much was that payment
      U: erm twelve forty || last_amount=12.4
    - |
      A: name on the card
      U: anthony
      U: anthony de luca || holder=anthony de luca
      A: what happened to it
      U: it uh it went through the dryer and melted || what_happened=damaged
      A: want the new one by courier
      U: yeah i fly out saturday || rush=yes
    - |
      U: lost work card || what_happened=lost; cards=business
      U: last used friday no thursday the fourth || last_used=2027-03-04
      U: noticed the next day || noticed_on=2027-03-05
    - |
      U: i can't find my credit card anywhere || what_happened=lost; cards=credit
      A: i see sixty dollars on sunday was that your last purchase
      U: uh huh that's gas that was me || last_amount=60; last_used=2027-03-07 || agree
      A: shall i order a new one
      U: um not yet let me check the car first || || refuse
    - |
      U: hi it's priya nair both my debit and business ones are gone || holder=priya nair; cards=debit+business
      A: i'll stop both
      U: oh hold on the business one's here in my coat || cards=debit
      A: shall i rush the replacement
      U: does that cost || || ask
      A: ten pounds
      U: nah just post it || rush=no
- name: boiler_callout_line
  description: Book a heating engineer by phone.
  openers: ["hello my boiler's playing up", "um i need a heating engineer", "can you get someone out to the furnace"]
  slots:
    symptoms: {type: enum, multiple: true, description: Faults reported, called: [problems], ask: ["What's it doing?", "What's wrong with it?"], say: ["we've got {}", "the problem is {}", "there's um {}"], add: [],
      values: {no_heat: [no heating, cold radiators], no_hot_water: [no hot water, cold taps], leak: [a drip, a leak], noise: [banging, a whistling sound]}, implied: {no_heat: ["the house is freezing"], no_hot_water: ["the shower's ice cold"], leak: ["there's a puddle under it"]}}
    make: {type: text, description: Boiler brand, called: [make], ask: ["What make is it?", "Which brand?"], say: ["it's a {}", "it says {} on the front", "the make's er {}"], add: [],
      values: [worcester bosch, vaillant, baxi, ideal logic, glow worm, potterton, viessmann, weil mclain]}
    boiler_age: {type: integer, range: [1, 30], description: Age in years, called: [age], ask: ["How old is it?", "Roughly how many years old?"], say: ["it's {} years old", "we've had it {} years", "it went in {} years ago"], add: []}
    visit_day: {type: date, looks: ahead, description: Day of the visit, called: [day], ask: ["Which day?", "When can we come?"], say: ["come {}", "someone's in {}", "could you do {}"], add: ["on {}"]}
    visit_time: {type: time, hours: [8, 18], description: Arrival time, called: [time], ask: ["What time suits?", "When should the engineer arrive?"], say: ["get here for {}", "i'm home at {}", "say um {}"], add: ["at {}"]}
    landline: {type: phone, description: Home number, called: [landline, home number], ask: ["Your home number?", "Is there a landline?"], say: ["the house phone is {}", "landline's {}", "at home it's {}"], add: []}
    mobile: {type: phone, description: Mobile number, called: [mobile, cell], ask: ["And a mobile?", "Your cell number?"], say: ["my mobile's {}", "the cell is {}", "when i'm out it's {}"], add: []}
    on_plan: {type: boolean, description: Has a care plan, called: [care plan], ask: ["Are you on our care plan?", "Do you have cover with us?"],
      implied: {"yes": ["i pay you monthly for cover", "we're on the plan", "it's covered under our contract"], "no": ["i've no cover", "i'll be paying for it myself", "we cancelled the plan"]}}
  dialogues:
    - |
      U: yeah the radiators are stone cold and it's it's dripping underneath || symptoms=no_heat+leak
      A: what make is it
      U: hang on i'll look it's a baxi about twelve years old || make=baxi; boiler_age=12
      A: today at four or tomorrow at eight
      U: oh today please || visit_day=2027-03-10; visit_time=16:00
    - |
      A: your home number
      U: oh one six three two
      U: nine six oh four four one || landline=01632960441
      A: and a mobile
      U: oh seven seven oh oh nine oh oh treble five || mobile=07700900555
    - |
      U: no hot water || symptoms=no_hot_water
      U: and it's sort of banging || symptoms=no_hot_water+noise
      U: we pay the monthly thing so it's covered || on_plan=yes
      U: friday any time || visit_day=2027-03-12; visit_time=dontcare
    - |
      U: i've got dave coming thursday and i i can't be in || || change
      A: monday at nine
      U: have you got anything after lunch || || another
      A: monday at two thirty
      U: lovely yeah || visit_day=2027-03-15; visit_time=14:30 || agree
    - |
      A: are you on our care plan
      U: no what's the call out is it still eighty five || on_plan=no || ask
      A: ninety now
      U: ugh okay send someone it's a vaillant no sorry that was the old one a viessmann || make=viessmann || book
      A: how old is it
      U: two years come april || boiler_age=2
- name: kennels_phone_booking
  description: Book a dog into boarding kennels by phone.
  openers: ["hi i'm looking to board my dog", "um have you got any kennel space", "we're going away and need somewhere for the dog"]
  slots:
    dog: {type: text, description: Dog's name, called: [dog's name], ask: ["What's the dog called?", "Dog's name?"], say: ["the dog's called {}", "she answers to {}", "his name's um {}"], add: ["for {}"],
      values: [bella, rufus, mister pickles, luna, ziggy, captain, little bear, waffles]}
    owner: {type: text, pool: person, description: Owner's name, called: [my name], ask: ["And your name?", "Owner's name?"], say: ["i'm {}", "the owner is {}", "my own name's {}"], add: []}
    size: {type: enum, description: Size of dog, called: [size], ask: ["What size of dog?", "Small, medium or large?"], say: ["he's {}", "she's quite {}", "i'd say {}"], add: [],
      values: {S: [small, tiny], M: [medium, mid sized], L: [large, big]}, implied: {S: ["she's a chihuahua"], L: ["he's a great dane"]}}
    check_in: {type: date, looks: ahead, description: Arrival day, called: [drop off], ask: ["From when?", "When are you dropping off?"], say: ["we'd drop him {}", "she comes in {}", "starting uh {}"], add: ["from {}"]}
    check_out: {type: date, looks: ahead, after: check_in, description: Departure day, called: [pick up], ask: ["Until when?", "When will you collect?"], say: ["we'll fetch him {}", "she goes home {}", "we're back {}"], add: ["till {}"]}
    meals_per_day: {type: integer, range: [1, 4], description: Feeds each day, called: [meals], ask: ["How many meals a day?", "How often is the dog fed?"], say: ["he eats {} times a day", "{} meals", "feed her {} times"], add: []}
    addons: {type: enum, multiple: true, description: Extra services, called: [extras], ask: ["Any extras?", "Bath, nails or extra walks?"], say: ["add {}", "could he have {}", "she'd like er {}"], add: ["with {}"],
      values: {bath: [a wash, a shampoo], nail_trim: [a nail clip], extra_walk: [extra walks]}, implied: {bath: ["send him home smelling nice"], extra_walk: ["she needs more exercise than most"]}}
    vaccinated: {type: boolean, description: Vaccinations are current, called: [jabs, shots], ask: ["Are the vaccinations up to date?", "Has the dog had its boosters?"],
      implied: {"yes": ["he's had all his jabs", "her shots are current", "boosters were done last month"], "no": ["his booster's overdue", "she hasn't had her shots", "the jabs have lapsed"]}}
  dialogues:
    - |
      U: hi um could you take rufus from the nineteenth for five nights || dog=rufus; check_in=2027-03-19; check_out=2027-03-24 || book
      A: what size of dog
      U: oh he's enormous he's a newfoundland || size=L
      A: how many meals a day
      U: breakfast and tea || meals_per_day=2
    - |
      A: dog's name
      U: carol jennings oh the dog sorry poppy || owner=carol jennings; dog=poppy
      A: are the vaccinations up to date
      U: um she's due she's actually a bit overdue || vaccinated=no
      A: she'd need them first
      U: right don't book it yet then || || refuse
    - |
      U: small dog friday to || size=S; check_in=2027-03-12
      U: to monday || check_out=2027-03-15
      U: bath and nails || addons=bath+nail_trim
      U: actually he bites if you do his feet so just the bath || addons=bath
    - |
      U: yeah ziggy's with you till sunday and our flight's moved can he stay one more day || dog=ziggy; check_out=2027-03-15 || change
      A: no problem want extra walks
      U: yeah go on he'd love that || addons=extra_walk || agree
      A: and your name
      U: it's uh ben adeyemi || owner=ben adeyemi
    - |
      U: what's it per night for a medium one || || ask
      A: twenty eight
      U: okay yeah she's medium had all her shots april second through the ninth || size=M; vaccinated=yes; check_in=2027-04-02; check_out=2027-04-09
      A: second to the nineteenth of april
      U: no no the ninth || || refuse
- name: florist_phone_order
  description: Order flowers for delivery by phone.
  openers: ["hello i'd like to send some flowers", "uh yeah do you deliver bouquets", "hi can i order flowers over the phone"]
  slots:
    recipient: {type: text, pool: person, description: Who receives them, called: [recipient], ask: ["Who are they for?", "Recipient's name?"], say: ["they're for {}", "send them to {}", "they're going to um {}"], add: ["to {}"]}
    signed_from: {type: text, pool: first_name, description: Name signed on the card, called: [sender], ask: ["Who shall I say they're from?", "How shall I sign the card?"], say: ["sign it {}", "they're from {}", "put love from {}"], add: ["from {}"]}
    stems: {type: text, multiple: true, description: Flowers to include, called: [flowers], ask: ["Which flowers?", "Any favourites?"], say: ["she loves {}", "put in some {}", "i was thinking er {}"], add: ["with {}"],
      values: [tulips, red roses, freesias, sunflowers, sweet peas, white lilies, peonies, lily of the valley]}
    occasion: {type: enum, description: Occasion, called: [occasion], ask: ["What's the occasion?", "What are they for?"], say: ["it's a {} bouquet", "they're {} flowers", "it's like a {} thing"], add: [],
      values: {birthday: [happy birthday], sympathy: [condolence], anniversary: [wedding anniversary], get_well: [get well soon]}, implied: {birthday: ["she's turning eighty"], sympathy: ["her husband just passed"], get_well: ["he's had an operation"]}}
    spend: {type: number, range: [20, 150], money: true, description: Price of the bouquet, called: [budget], ask: ["How much would you like to spend?", "What budget?"], say: ["around {}", "i'll spend {}", "no more than uh {}"], add: ["for {}"]}
    deliver_on: {type: date, looks: ahead, description: Delivery day, called: [delivery day], ask: ["For which day?", "When should they arrive?"], say: ["get them there {}", "deliver {}", "they need to come {}"], add: ["on {}"]}
    receipt_email: {type: email, description: Where the receipt goes, called: [email], ask: ["Email for the receipt?", "Where do I send the receipt?"], say: ["my email's {}", "receipt to {}", "it's um {}"], add: []}
  dialogues:
    - |
      U: hi my nan's ninety on saturday and i'd like some sent that day || occasion=birthday; deliver_on=2027-03-13 || book
      A: we do thirty five fifty or seventy five
      U: um the the middle one || spend=50
      A: any favourites
      U: freesias and tulips no lilies she's got a cat || stems=freesias+tulips
    - |
      A: email for the receipt
      U: it's k dot brennan
      U: at example dot com || receipt_email=k.brennan@example.com
      A: how shall i sign the card
      U: just kev || signed_from=kev
    - |
      U: red roses for angela moss from tony || stems=red roses; recipient=angela moss; signed_from=tony
      U: we've been married twenty five years tomorrow so tomorrow || occasion=anniversary; deliver_on=2027-03-11
      U: sixty no make it eighty dollars || spend=80
    - |
      U: um my colleague's lost her dad and i don't really know what you send || occasion=sympathy
      A: white lilies are usual
      U: mm is there something else they're a bit funereal || || another
      A: white roses and stocks
      U: yes that's nice it's for hana sato || stems=white roses+stocks; recipient=hana sato || agree
    - |
      U: i ordered some for friday can they go monday instead he's still in after his op || deliver_on=2027-03-15; occasion=get_well || change
      A: of course we're out of sunflowers though
      U: oh whatever you've got is fine || stems=dontcare
      U: and take my name off i want him to guess || signed_from=
- name: box_office_line
  description: Theatre box office phone line.
  openers: ["hello i'd like some tickets", "is that the box office", "um i'm ringing about seats"]
  slots:
    show: {type: text, description: Production, called: [show], ask: ["Which show?", "What would you like to see?"], say: ["we want to see {}", "it's for {}", "the one called um {}"], add: ["for {}"],
      values: [hamlet, swan lake, cabaret, blood brothers, guys and dolls, wicked, death of a salesman, peter pan]}
    perf_date: {type: date, looks: ahead, description: Performance date, called: [date], ask: ["Which date?", "For when?"], say: ["we'd come {}", "the one on {}", "er {} if there's any left"], add: ["on {}"]}
    curtain: {type: time, hours: [13, 20], description: Performance time, called: [time], ask: ["Which performance?", "What time?"], say: ["the {} performance", "the one starting at {}", "we want the {} show"], add: ["at {}"]}
    full_price: {type: integer, range: [1, 8], description: Full-price tickets, called: [adult tickets], ask: ["How many full price?", "How many adults?"], say: ["{} adults", "{} at full price", "i need uh {} standard tickets"], add: ["for {} adults"]}
    concessions: {type: integer, range: [0, 6], description: "Child, student or senior tickets", called: [concessions], ask: ["Any concessions?", "How many children, students or seniors?"], say: ["{} concessions", "there's {} children", "{} are pensioners"], add: []}
    area: {type: enum, description: Seating area, called: [seats], ask: ["Where would you like to sit?", "Stalls, circle or balcony?"], say: ["we'd like the {}", "put us in the {}", "somewhere in the {}"], add: ["in the {}"],
      values: {stalls: [orchestra], dress_circle: [circle, mezzanine], balcony: [gods, gallery]}, implied: {stalls: ["downstairs near the stage"], balcony: ["right up at the top is fine"]}}
    step_free: {type: boolean, description: Needs step-free seats, called: [step free access], ask: ["Do you need step-free access?", "Need seats without stairs?"],
      implied: {"yes": ["mum's in a wheelchair", "i can't do stairs", "we need level access"], "no": ["stairs are no bother", "we're all mobile", "no access needs"]}}
  dialogues:
    - |
      U: hi two adults and uh three kids for peter pan on saturday || full_price=2; concessions=3; show=peter pan; perf_date=2027-03-13
      A: two thirty or seven thirty
      U: oh the matinee they'd never stay awake || curtain=14:30
      A: where would you like to sit
      U: anywhere as long as we're together || area=dontcare
    - |
      A: which show
      U: the um guys and
      U: guys and dolls || show=guys and dolls
      A: i have the circle on the eighteenth
      U: the date's fine but my husband can't do stairs || perf_date=2027-03-18; step_free=yes
      A: stalls then
      U: yes please || area=stalls || agree
    - |
      U: hamlet tonight four tickets full price || show=hamlet; perf_date=2027-03-10; full_price=4
      U: oh actually one of them's a student || full_price=3; concessions=1
      U: up in the gods and yeah book that || area=balcony || book
    - |
      U: how long is wicked we've a train at ten forty || || ask
      A: the seven o'clock ends at nine forty five
      U: okay we'll do that one then two adults || show=wicked; curtain=19:00; full_price=2 || book
      A: any concessions
      U: no none sadly || concessions=0
    - |
      U: yeah i've got seats for cabaret and i need to swap nights || show=cabaret || change
      A: tuesday the twenty third
      U: mm no what else have you got || || another
      A: the twenty fifth or twenty sixth
      U: the um the last one you said || perf_date=2027-03-26
- name: skip_hire_line
  description: Order a skip or dumpster by phone.
  openers: ["alright i need a skip", "hi um i want to rent a dumpster", "yeah is that the skip hire"]
  slots:
    skip_size: {type: enum, description: Container size, called: [size], ask: ["What size?", "Mini, midi or builder's?"], say: ["i'll have the {}", "send a {}", "probably a um {}"], add: ["a {}"],
      values: {mini: [two yard, small one], midi: [four yard, medium one], builders: [eight yard, big one]}, implied: {mini: ["it's only a few bin bags"], builders: ["we're gutting the whole house"]}}
    waste: {type: text, multiple: true, description: What goes in it, called: [waste], ask: ["What's going in it?", "What sort of waste?"], say: ["it's mostly {}", "i'm chucking {}", "there'll be er {}"], add: ["for {}"],
      values: [rubble, soil, old carpet, kitchen units, hedge cuttings, timber, roof tiles, drywall]}
    site: {type: text, pool: address, description: Where it is placed, called: [site address], ask: ["Where's it going?", "Site address?"], say: ["drop it at {}", "the job's at {}", "the site is {}"], add: ["at {}"]}
    bill_to: {type: text, pool: company, description: Business to invoice, called: [company], ask: ["Who do we invoice?", "Company name?"], say: ["invoice {}", "the firm's {}", "bill it to {}"], add: []}
    drop_date: {type: date, looks: ahead, description: Delivery day, called: [delivery day], ask: ["When do you want it?", "Delivery day?"], say: ["bring it {}", "i want it there {}", "deliver it uh {}"], add: ["for {}"]}
    lift_date: {type: date, looks: ahead, after: drop_date, description: Day it is taken away, called: [collection day], ask: ["When shall we take it away?", "Collection day?"], say: ["take it away {}", "it'll be full by {}", "fetch it {}"], add: ["until {}"]}
    on_road: {type: boolean, description: Stands on a public road and needs a permit, called: [road permit], ask: ["Will it be on the road?", "Do you need a road permit?"],
      implied: {"yes": ["it'll have to go in the street", "there's no driveway", "i'll need the permit"], "no": ["it's going on the drive", "it's private land", "stick it in the yard"]}}
  dialogues:
    - |
      U: alright mate need an eight yarder monday for rubble and timber || skip_size=builders; drop_date=2027-03-15; waste=rubble+timber || book
      A: where's it going
      U: forty one
      U: forty one quarry lane on the drive || site=forty one quarry lane; on_road=no
      A: who do we invoice
      U: harker and sons || bill_to=harker and sons
    - |
      A: what size
      U: um i don't know it's like thirty bags of soil || waste=soil
      A: a midi would do
      U: okay go with that || skip_size=midi || agree
      A: when do you want it
      U: friday and keep it a week || drop_date=2027-03-12; lift_date=2027-03-19
    - |
      U: smallest one tomorrow || skip_size=mini; drop_date=2027-03-11
      U: old carpet and uh kitchen units || waste=old carpet+kitchen units
      U: it's a terrace so it'll be out in the street || on_road=yes
    - |
      U: can i put a fridge in || || ask
      A: no fridges sorry
      U: right just drywall and tiles then || waste=drywall+tiles
      A: drywall needs its own bag
      U: oh forget the drywall i'll i'll take that myself || waste=tiles
    - |
      U: hi you're picking up from six elm court thursday and we're not done || site=six elm court || change
      A: when shall we take it away
      U: the sixteenth er no the day after that || lift_date=2027-03-17
      A: wednesday the seventeenth
      U: that's the one cheers || || agree
