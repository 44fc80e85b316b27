# Model-written and model-labelled.
- name: flight_booking
  description: Book a return flight through a travel agent.
  openers: ["I need to book a flight", "looking for plane tickets", "can you find me some flights"]
  slots:
    origin: {type: text, pool: city, description: Departure city, called: [departure city, starting point], ask: ["Where are you flying from?", "Leaving from which city?"], say: ["I'm flying out of {}", "we set off from {}", "{} is my nearest airport"], add: ["from {}", "out of {}"]}
    destination: {type: text, pool: city, description: Arrival city, called: [destination], ask: ["Where to?", "Where would you like to land?"], say: ["I have to get to {}", "we're headed for {}", "{} is where I'm going"], add: ["to {}", "into {}"]}
    depart_date: {type: date, looks: ahead, description: Date of the outbound flight, called: [outbound date, departure], ask: ["When do you leave?", "What day are you flying out?"], say: ["I fly out {}", "we want to leave on {}", "outbound is {}"], add: ["leaving {}"]}
    return_date: {type: date, looks: ahead, after: depart_date, description: Date of the flight home, called: [return date, flight home], ask: ["And coming back?", "When is the return?"], say: ["I come back on {}", "we need to fly home {}", "put the return on {}"], add: ["back on {}"]}
    pax: {type: integer, range: [1, 9], description: Passenger count, called: [passengers, number of seats], ask: ["How many are travelling?", "How many seats?"], say: ["there are {} of us", "I need {} seats", "{} people are flying"], add: ["for {} people"]}
    cabin: {type: enum, description: Class of service, called: [cabin, class], ask: ["Which cabin?", "What class do you want to fly?"], say: ["we'll fly {}", "put me in {}", "{} suits me"], add: ["in {}"],
      values: {ECONOMY: [coach, standard class], PREMIUM_ECONOMY: [premium, economy plus], BUSINESS: [business class, club], FIRST: [first class]},
      implied: {ECONOMY: ["the cheapest seats you have"], FIRST: ["the very best cabin on the plane"]}}
    nonstop: {type: boolean, description: Only show direct flights, called: [direct only, nonstop], ask: ["Does it have to be direct?", "Nonstop flights only?"],
      implied: {"yes": ["no layovers", "it has to be direct", "I don't want to change planes"], "no": ["a connection is fine", "I don't mind a stopover", "it needn't be direct"]}}
  dialogues:
    - |
      U: need to get to Lisbon from Leeds on the 19th of march, for a week || destination=Lisbon; origin=Leeds; depart_date=2027-03-19; return_date=2027-03-26
      A: How many travelling?
      U: me, my wife and our 2 boys || pax=4
      A: There's one via Dublin at 140 each.
      U: no I'm not changing planes with those two, find me something else || nonstop=yes || refuse, another
      A: Direct is 185 in economy. Will that do?
      U: yep book it || cabin=ECONOMY || agree, book
    - |
      A: Where are you flying from?
      U: well I'm going to Denver || destination=Denver
      A: And from?
      U: Tampa. No wait, Orlando is easier || origin=Orlando
      A: Premium economy and business both have seats.
      U: Does business get you into the lounge? ||  || ask
      A: It does.
      U: Then that one. || cabin=BUSINESS
    - |
      U: one seat coach boston to chicago || pax=1; cabin=ECONOMY; origin=boston; destination=chicago
      U: out tomorrow back sunday || depart_date=2027-03-11; return_date=2027-03-14
      U: actually come home the day after that || return_date=2027-03-15
    - |
      U: I have to move my Oslo flight, I now want to fly out April 6 || destination=Oslo; depart_date=2027-04-06 || change
      A: Out to Oslo on 16 April, correct?
      U: no the 6th ||  || refuse
      A: Sorry, the 6th. Any cabin preference?
      U: whatever's left || cabin=dontcare
    - |
      A: How can I help?
      U: my sister paid 900 to go to Rome last June, madness. anyway Naples for two || destination=Naples; pax=2
      A: Direct only?
      U: nah a stop is ok || nonstop=no
      A: May 4 is cheapest for going out. Take it?
      U: yes and home on the 12th || depart_date=2027-05-04; return_date=2027-05-12 || agree
      U: hmm leave the return open for now || return_date=
- name: car_ferry
  description: Reserve a crossing on a vehicle ferry.
  openers: ["I'd like to book the ferry", "need a crossing", "is there room on the boat"]
  slots:
    fromPort: {type: text, description: Port of embarkation, values: [Dover, Holyhead, Portsmouth, Oban, Cairnryan, Woods Hole, Port Angeles, Cape May], called: [departure port], ask: ["Sailing from where?", "Which port do you board at?"], say: ["we board at {}", "I'm sailing from {}", "we'll drive down to {} to get on"], add: ["from {}"]}
    toPort: {type: text, description: Port of arrival, values: [Calais, Dublin, St Malo, Craignure, Larne, Vineyard Haven, Victoria, Hook of Holland], called: [arrival port], ask: ["Crossing to where?", "Where do you get off?"], say: ["we're crossing to {}", "I get off at {}", "the boat should land us in {}"], add: ["over to {}"]}
    sailDate: {type: date, looks: ahead, description: Day of the crossing, called: [sailing date, day], ask: ["Which day?", "When do you want to sail?"], say: ["we cross on {}", "I want to sail {}", "it's for {}"], add: ["on {}"]}
    sailTime: {type: time, hours: [6, 23], description: Departure time, called: [sailing, time], ask: ["Which sailing?", "What time?"], say: ["we'll get the {} boat", "I'd like to leave at {}", "put us on the {} sailing"], add: ["at {}"]}
    adults: {type: integer, range: [1, 8], description: Passengers aged 16 or over, called: [adults, grown-ups], ask: ["How many adults?", "Number of over-16s?"], say: ["there are {} adults", "we're {} grown-ups", "{} of us are over sixteen"], add: ["for {} adults"]}
    children: {type: integer, range: [0, 6], description: Passengers under 16, called: [children, kids], ask: ["How many children?", "How many under 16?"], say: ["we've got {} kids", "{} children are coming", "add {} child fares"], add: ["with {} kids"]}
    vehicle: {type: enum, description: Vehicle taken aboard, called: [vehicle], ask: ["What vehicle are you bringing?", "What are you driving?"], say: ["we're taking the {}", "I'll be bringing a {}", "the vehicle's a {}"], add: ["with a {}"],
      values: {car: [hatchback, sedan], van: [panel van, transit], motorcycle: [motorbike, scooter]}, implied: {car: ["we'll be in the Corolla"], motorcycle: ["I'm riding my Harley over"]}}
    addOns: {type: enum, multiple: true, description: Paid extras, called: [extras, add-ons], ask: ["Any extras?", "Anything to add for the crossing?"], say: ["we'd like {}", "include {}", "I'll pay for {}"], add: ["with {}"],
      values: {cabin: [a berth, a private cabin], priority_boarding: [early boarding], kennel: [a pet kennel], lounge: [lounge access]}, implied: {cabin: ["we need somewhere to sleep"], kennel: ["the dog needs somewhere to go"], priority_boarding: ["we want to be first on"]}}
  dialogues:
    - |
      U: Dover Calais saturday, 2 adults 3 kids and the car || fromPort=Dover; toPort=Calais; sailDate=2027-03-13; adults=2; children=3; vehicle=car
      A: I have 7:40, 11:15 or 16:00.
      U: middle one || sailTime=11:15
      A: Any extras?
      U: lounge, and we want to be first on || addOns=lounge+priority_boarding
      A: That's 62 extra.
      U: ouch. lose the lounge || addOns=priority_boarding
    - |
      A: Ferry reservations.
      U: how long does it take to get to Dublin ||  || ask
      A: Just over three hours from Holyhead. Shall I look at that route?
      U: please, its only me on my ducati || fromPort=Holyhead; toPort=Dublin; adults=1; vehicle=motorcycle || agree
      A: Which day?
      U: not friday. monday || sailDate=2027-03-15
    - |
      U: going over to vineyard haven with a van || toPort=vineyard haven; vehicle=van
      A: Time?
      U: seven thirty || sailTime=07:30
      A: 7:30 am.
      U: no pm || sailTime=19:30 || refuse
    - |
      U: We're booked to St Malo on 2 April and I need to add a cabin to it. || toPort=St Malo; sailDate=2027-04-02; addOns=cabin || change
      A: Of course. Who's travelling?
      U: Four adults, no children. || adults=4; children=0
      U: Oh and a kennel, Biscuit's coming. He's 12 now, poor old thing. || addOns=cabin+kennel
    - |
      A: Sailing from where?
      U: Oban || fromPort=Oban
      A: There's space tomorrow at 9:50. Want it?
      U: too early, got anything else? ||  || refuse, another
      A: Tomorrow at 14:00?
      U: grand, reserve that || sailDate=2027-03-11; sailTime=14:00 || agree, book
- name: coach_ticket
  description: Buy intercity coach tickets.
  openers: ["I want a coach ticket", "need to get a long distance bus", "can i buy bus tickets here"]
  slots:
    from: {type: text, pool: city, description: Boarding town, called: [boarding point], ask: ["Where do you get on?", "Travelling from?"], say: ["I get on at {}", "I'm starting in {}", "I'll catch it from {}"], add: ["from {}"]}
    to: {type: text, pool: city, description: Town of arrival, called: [destination, last stop], ask: ["Going where?", "Where do you get off?"], say: ["I'm going to {}", "I get off in {}", "I need to end up in {}"], add: ["to {}"]}
    day: {type: date, looks: ahead, description: Travel date, called: [travel date], ask: ["What day?", "When are you travelling?"], say: ["I travel on {}", "I'm going {}", "date it for {}"], add: ["for {}"]}
    leave_after: {type: time, hours: [5, 15], description: Earliest departure, called: [earliest departure], ask: ["How early can you leave?", "Leaving after what time?"], say: ["I can't leave before {}", "I'm free to set off from {}", "nothing departing earlier than {}"], add: ["leaving after {}"]}
    arrive_by: {type: time, hours: [11, 23], after: leave_after, description: Latest arrival, called: [arrival time], ask: ["When must you be there?", "Arriving by?"], say: ["I must be there by {}", "it has to get in before {}", "arriving any later than {} is no use"], add: ["arriving by {}"]}
    fare: {type: enum, description: Fare type, called: [fare, ticket type], ask: ["Which fare?", "Saver, standard or flexible?"], say: ["I'll take the {} fare", "give me a {} ticket", "{} will do"], add: ["on a {} fare"],
      values: {saver: [budget, restricted], standard: [regular, normal], fully_flex: [flexible, refundable]}, implied: {saver: ["as cheap as possible"], fully_flex: ["I might need my money back"]}}
    ticket_email: {type: email, description: Where the e-ticket goes, called: [email], ask: ["Where shall I send the ticket?", "Your email?"], say: ["send the ticket to {}", "my email is {}", "use {} for the e-ticket"], add: []}
  dialogues:
    - |
      U: bus to Bristol friday, have to be there by 2 || to=Bristol; day=2027-03-12; arrive_by=14:00
      A: From?
      U: Swansea, and not before 9 cos of the school run || from=Swansea; leave_after=09:00
      A: Saver is 11, flexible is 24.
      U: cheaper one || fare=saver
    - |
      A: Where shall I send the ticket?
      U: dana dot wu at
      U: example dot com || ticket_email=dana.wu@example.com
      A: Thanks. When must you be there?
      U: doesnt matter when i get in || arrive_by=dontcare
    - |
      U: Austin to Dallas on March 22 || from=Austin; to=Dallas; day=2027-03-22
      U: sorry, other way round || from=Dallas; to=Austin
      U: and make it refundable, then go ahead || fare=fully_flex || book
    - |
      U: I need to cancel my coach to York tomorrow || to=York; day=2027-03-11 || cancel
      A: Which email did you use?
      U: p.oakes@example.org || ticket_email=p.oakes@example.org
      A: Found it. It's a saver, so there's no refund. Still cancel?
      U: hang on then, not yet ||  || refuse
    - |
      A: Travelling from?
      U: Is the 540 still the one that goes through Derby? ||  || ask
      A: Yes. Where do you get on?
      U: Sheffield. I finish work at half one so any time after 2pm today || from=Sheffield; leave_after=14:00; day=2027-03-10
      A: From Sheffield today after 2pm, standard fare?
      U: That's right || fare=standard || agree
- name: guesthouse_stay
  description: Reserve a room at a small guesthouse.
  openers: ["have you got any vacancies", "I'd like to stay at your B&B", "looking for a room"]
  slots:
    guest_name: {type: text, pool: person, description: Lead guest, called: [name, guest name], ask: ["Name for the booking?", "Who's staying?"], say: ["the name's {}", "put it under {}", "the guest is {}"], add: ["under {}"]}
    check_in: {type: date, looks: ahead, description: First night, called: [arrival, check-in], ask: ["When do you arrive?", "First night?"], say: ["we arrive {}", "I'd check in on {}", "our first night is {}"], add: ["from {}"]}
    check_out: {type: date, looks: ahead, after: check_in, description: Morning of departure, called: [check-out, leaving day], ask: ["When do you leave?", "Checking out when?"], say: ["we leave on {}", "I'll check out {}", "we're staying till {}"], add: ["until {}"]}
    room: {type: enum, description: Room type, called: [room, room type], ask: ["What kind of room?", "Single, double, twin or family?"], say: ["a {} room please", "we'd like the {}", "give me a {} if you have one"], add: ["a {} one"],
      values: {single: [solo], double: [queen, king size], twin: [two-bed], family: [quad]}, implied: {twin: ["we need separate beds"], double: ["one big bed for us both"], family: ["the kids will be in with us"]}}
    breakfast: {type: boolean, description: Breakfast included, called: [breakfast], ask: ["Would you like breakfast?", "Breakfast included?"], implied: {"yes": ["with breakfast", "we'll want feeding in the morning", "I'd love the fry-up"], "no": ["room only", "we'll be gone before breakfast", "I never eat in the morning"]}}
    parking: {type: boolean, description: Needs a parking space, called: [parking, parking space], ask: ["Need a parking space?", "Shall I hold a space for a car?"], implied: {"yes": ["we'll need to park", "save a spot for the car", "I'm driving so I need a space"], "no": ["we're coming by train", "no car", "parking isn't needed"]}}
    requests: {type: text, multiple: true, description: Items to put in the room, values: [cot, extra pillows, iron, hairdryer, desk fan, feather-free duvet, mini fridge, hot water bottle], called: [requests, room extras], ask: ["Need anything in the room?", "Any requests?"], say: ["could you leave {} in the room", "we'll need {}", "please put out {}"], add: ["with {}"]}
  dialogues:
    - |
      U: Any chance of a room from Friday for three nights? Separate beds, it's me and my mum. || check_in=2027-03-12; check_out=2027-03-15; room=twin
      A: Yes. Breakfast and parking?
      U: Yes to the first, but we're on the train. || breakfast=yes; parking=no
      A: And the name?
      U: Helen Marsh || guest_name=Helen Marsh
    - |
      A: Any requests?
      U: a cot and a fan || requests=cot+fan
      A: Noted.
      U: swap the fan for extra blankets ive seen the forecast || requests=cot+extra blankets
      A: Will you want breakfast?
      U: what time is it served ||  || ask
      A: 7 to 9:30.
      U: we're off at 6 so no || breakfast=no
    - |
      U: single, april 8 to 10, room only || room=single; check_in=2027-04-08; check_out=2027-04-10; breakfast=no
      U: name Omar Said || guest_name=Omar Said
      U: pls confirm ||  || book
    - |
      U: It's Joan Pike, I'd like to stay on a bit longer than I booked || guest_name=Joan Pike || change
      A: I could have you check out on the 24th.
      U: Could it be the day after? || check_out=2027-03-25
      A: Yes. So leaving the 25th, and a parking space?
      U: Lovely, yes. || parking=yes || agree
    - |
      A: Rose Cottage, hello.
      U: we stayed in room 4 back in 2019, lovely it was. wanting to come on the first of may || check_in=2027-05-01
      A: I've a double or the family room.
      U: either is fine || room=dontcare
      U: oh hold off on the date, he's checking his shifts || check_in=
- name: delayed_baggage
  description: Report a checked bag that did not arrive.
  openers: ["my bag didn't turn up", "you've lost my luggage", "nothing came out on the carousel"]
  slots:
    flight_no: {type: text, code: ["AA###", "AA####"], description: Flight number, called: [flight, flight number], ask: ["Which flight were you on?", "Flight number?"], say: ["I was on {}", "the flight was {}", "we came in on flight {}"], add: ["off flight {}"]}
    bag_tag: {type: text, code: ["AA######", "##########"], description: Number on the baggage receipt, called: [tag number, bag tag], ask: ["What's the tag number?", "What does the baggage sticker say?"], say: ["the tag is {}", "my bag receipt says {}", "the sticker reads {}"], add: ["tag {}"]}
    landed_on: {type: date, looks: back, description: Date of arrival, called: [arrival date], ask: ["When did you land?", "What day was the flight?"], say: ["I landed {}", "we got in on {}", "it's been missing since {}"], add: ["since {}"]}
    bag_type: {type: enum, description: Style of bag, called: [type of bag], ask: ["What sort of bag?", "What does it look like?"], say: ["it's a {}", "I checked a {}", "you're looking for a {}"], add: ["it's a {}"],
      values: {hard_case: [hardshell, hard suitcase], soft_case: [fabric suitcase], duffel: [holdall], backpack: [rucksack]}, implied: {hard_case: ["it's one of those rigid plastic ones"], backpack: ["it's the kind you wear on your shoulders"]}}
    contents: {type: text, multiple: true, description: Distinctive contents, values: [hiking boots, blue suit, insulin pens, camera lens, wedding dress, electric razor, bottle of port, knitted jumper], called: [contents], ask: ["What's inside?", "Anything distinctive in it?"], say: ["it has {} in it", "I packed {}", "inside you'll find {}"], add: ["with {} inside"]}
    deliver_to: {type: text, pool: address, description: Delivery address, called: [address, delivery address], ask: ["Where should we deliver it?", "Where are you staying?"], say: ["bring it to {}", "I'm staying at {}", "drop it off at {}"], add: []}
    mobile: {type: phone, description: Number for updates, called: [mobile, cell], ask: ["Best number for you?", "Where can we text updates?"], say: ["text me on {}", "my cell is {}", "ring {} when it's found"], add: []}
  dialogues:
    - |
      U: landed yesterday on KL1071 and STILL no rucksack || landed_on=2027-03-09; flight_no=KL1071; bag_type=backpack
      A: Sorry. What's inside?
      U: hiking boots, a red fleece, my razor || contents=hiking boots+red fleece+razor
      U: no the razor's here actually || contents=hiking boots+red fleece
    - |
      A: Flight number?
      U: I've got the tag here, that's UA448201 || bag_tag=UA448201
      A: Thanks, and the flight?
      U: UA92, got in Monday || flight_no=UA92; landed_on=2027-03-08
      A: Best number for you?
      U: four one five five five five oh one two seven || mobile=4155550127
    - |
      U: I stood at belt 6 for 2 hours. It's a holdall. || bag_type=duffel
      A: Where should we deliver it?
      U: 18 Alder Close || deliver_to=18 Alder Close
      A: 80 Alder Close?
      U: No, 18. Can I claim for toiletries? ||  || refuse, ask
    - |
      U: missing hardshell off BA217 || bag_type=hard_case; flight_no=BA217
      U: call 07700 900
      U: 314 || mobile=07700900314
      U: file it please ||  || book
    - |
      A: We have 5 Dock Street on file. Deliver there?
      U: no I'm at my brother's, 220 Pine Avenue || deliver_to=220 Pine Avenue || refuse
      A: Anything distinctive in the bag?
      U: a bridesmaid dress and I need it by Saturday!! || contents=bridesmaid dress
      A: Did you land this morning?
      U: yes || landed_on=2027-03-10 || agree
- name: visa_application
  description: Start a visa application with a visa agency.
  openers: ["I need a visa", "can you help with a visa application", "want to apply for a visa"]
  slots:
    applicantFullName: {type: text, pool: person, description: Name as in the passport, called: [name, applicant], ask: ["Name as on the passport?", "Who is applying?"], say: ["the applicant is {}", "my passport name is {}", "it's for {}"], add: ["for {}"]}
    passportCountry: {type: text, pool: country, description: Country that issued the passport, called: [passport country, citizenship], ask: ["Which country issued your passport?", "Where are you a citizen?"], say: ["my passport is from {}", "I'm a citizen of {}", "{} issued my passport"], add: ["on a passport from {}"]}
    destinationCountry: {type: text, pool: country, description: Country to be visited, called: [destination], ask: ["Which country is the visa for?", "Where are you going?"], say: ["I'm travelling to {}", "the visa is for {}", "I need to get into {}"], add: ["to visit {}"]}
    dateOfBirth: {type: date, looks: birth, description: Applicant's birth date, called: [date of birth, DOB], ask: ["Date of birth?", "When were you born?"], say: ["I was born on {}", "my DOB is {}", "birth date is {}"], add: []}
    entryDate: {type: date, looks: ahead, description: Planned day of entry, called: [entry date], ask: ["When will you arrive?", "Planned entry date?"], say: ["I land on {}", "I cross the border {}", "the trip starts {}"], add: ["arriving {}"]}
    stayLength: {type: integer, range: [3, 90], unit: days, description: Length of stay in days, called: [length of stay], ask: ["How many days will you stay?", "How long is the visit?"], say: ["I'm staying {}", "the visit lasts {}", "I'll be there for {}"], add: []}
    purpose: {type: enum, description: Reason for travel, called: [purpose, visa type], ask: ["Purpose of the trip?", "Why are you travelling?"], say: ["it's for {}", "the purpose is {}", "put {} as the reason"], add: ["for {}"],
      values: {TOURISM: [a holiday, vacation, sightseeing], BUSINESS: [work], FAMILY_VISIT: [seeing relatives], TRANSIT: [a layover]}, implied: {BUSINESS: ["I'm meeting suppliers"], FAMILY_VISIT: ["I'm staying with my grandmother"], TRANSIT: ["I'm only passing through"]}}
    expedite: {type: boolean, description: Rush processing, called: [rush service, fast track], ask: ["Do you want it fast-tracked?", "Add rush processing?"], implied: {"yes": ["I need it urgently", "fast track it", "I'll pay to speed it up"], "no": ["there's no hurry", "normal processing is fine", "skip the rush fee"]}}
  dialogues:
    - |
      U: I'm a citizen of Canada and my firm is sending me to India to see a client || passportCountry=Canada; destinationCountry=India; purpose=BUSINESS
      A: When, and how long?
      U: April 12, two weeks || entryDate=2027-04-12; stayLength=14
      A: I'd suggest rush processing.
      U: Sure, add it || expedite=yes || agree
    - |
      A: Name as on the passport?
      U: Lucia Ferraro, born 3 July 1988 || applicantFullName=Lucia Ferraro; dateOfBirth=1988-07-03
      A: Where are you going?
      U: would I need one for Laos? ||  || ask
      A: Most people do.
      U: ok we'll skip it, just Vietnam then || destinationCountry=Vietnam
    - |
      U: holiday visa kenya ten days || purpose=TOURISM; destinationCountry=kenya; stayLength=10
      U: no twelve || stayLength=12
      U: not going til september 5th so no rush || entryDate=2027-09-05; expedite=no
    - |
      A: I have Tom Adeyemi, born 9 May 1975. Correct?
      U: name's right but it's 1979 || applicantFullName=Tom Adeyemi; dateOfBirth=1979-05-09 || refuse
      A: Fixed. Purpose of the trip?
      U: my aunt's turning 80 and I'm going to see her || purpose=FAMILY_VISIT
      A: Shall I submit it?
      U: go ahead ||  || agree, book
    - |
      U: I've two passports, use the one from Ireland || passportCountry=Ireland
      A: And the visa is for?
      U: China, only passing through || destinationCountry=China; purpose=TRANSIT
      U: actually take the passport off, need to see which one's in date || passportCountry=
      U: do you watch the cricket at all ||  || off_topic
- name: left_luggage
  description: Store bags for a few hours near a station.
  openers: ["can I leave my bags with you", "need luggage storage", "somewhere to dump our stuff for a bit"]
  slots:
    site: {type: text, description: Storage location, values: [Kings Cross, Penn Station, Waverley, Old Town, Terminal 2, Union Square, Lime Street, cruise terminal], called: [location, branch], ask: ["Which location?", "Where do you want to leave them?"], say: ["I'm near {}", "your {} branch is handiest", "we'll use the one at {}"], add: ["at {}"]}
    date: {type: date, looks: ahead, description: Day of storage, called: [day], ask: ["Which day?", "What date is it for?"], say: ["it's for {}", "we're in town {}", "I need it on {}"], add: ["on {}"]}
    drop: {type: time, hours: [6, 13], description: Drop-off time, called: [drop-off], ask: ["When will you drop them?", "What time are you bringing them?"], say: ["I'll drop them at {}", "we'd hand them in at {}", "I can bring them by {}"], add: ["from {}"]}
    collect: {type: time, hours: [14, 22], after: drop, description: Collection time, called: [collection, pick-up], ask: ["When will you collect?", "Back for them at what time?"], say: ["I'll fetch them at {}", "we'll be back for them by {}", "keep them until {}"], add: ["till {}"]}
    n_large: {type: integer, range: [1, 6], description: Number of large cases, called: [large bags, big cases], ask: ["How many large cases?", "How many big bags?"], say: ["we have {} big cases", "{} are full size", "there's {} large ones"], add: ["{} big suitcases"]}
    n_small: {type: integer, range: [1, 6], description: Number of cabin-size bags, called: [small bags, carry-ons], ask: ["How many small bags?", "How many carry-ons?"], say: ["we've {} carry-ons", "{} are cabin size", "there's {} little ones"], add: ["{} small bags"]}
    insured: {type: boolean, description: Extra cover for contents, called: [cover, insurance], ask: ["Want the contents insured?", "Add extra cover?"], implied: {"yes": ["insure them", "I want them covered", "add the protection"], "no": ["no cover needed", "it's not worth insuring", "I'll take my chances"]}}
  dialogues:
    - |
      U: 2 big cases and a carry on, Waverley, today || n_large=2; n_small=1; site=Waverley; date=2027-03-10
      A: What times?
      U: eleven til five || drop=11:00; collect=17:00
      A: Add cover for 3 pounds?
      U: it's all dirty washing, no || insured=no || refuse
    - |
      A: When will you drop them?
      U: 9am saturday || drop=09:00; date=2027-03-13
      A: And collect?
      U: six hours later || collect=15:00
      A: How many large cases?
      U: three and same number of small || n_large=3; n_small=3
    - |
      U: how late is penn station open ||  || ask
      A: Ten.
      U: ok there then, my train's at 9 so ill grab them 8:15 pm || site=penn station; collect=20:15
      U: book it with insurance || insured=yes || book
    - |
      A: We have space at Old Town or Harbour Gate.
      U: The second, please. || site=Harbour Gate
      A: How many bags?
      U: Four large. || n_large=4
      U: Well, one of those is really cabin size. || n_large=3; n_small=1
    - |
      U: I booked storage for tomorrow but need it Friday instead || date=2027-03-12 || change
      A: Drop-off at 8:30 again?
      U: yeah || drop=08:30 || agree
      A: And collection?
      U: any time, really not fussed || collect=dontcare
- name: airport_assistance
  description: Request special assistance for an air passenger.
  openers: ["I need to arrange help at the airport", "how do I request special assistance", "someone needs a hand getting to the plane"]
  slots:
    passenger: {type: text, pool: person, description: Person who needs assistance, called: [passenger], ask: ["Who needs the assistance?", "Passenger's name?"], say: ["{} needs the help", "the passenger is {}", "it's {} who's flying"], add: ["for {}"]}
    met_by: {type: text, pool: person, description: Person meeting them on arrival, called: [person meeting, greeter], ask: ["Who is meeting them?", "Who'll be at arrivals?"], say: ["{} will be waiting at arrivals", "{} is picking them up", "hand over to {} at the other end"], add: ["being met by {}"]}
    pnr: {type: text, code: ["AA#AA#", "AAAAAA"], description: Booking reference, called: [booking reference, confirmation code], ask: ["Booking reference?", "What's the confirmation code?"], say: ["the reference is {}", "it's booking {}", "my confirmation says {}"], add: ["on booking {}"]}
    flight_date: {type: date, looks: ahead, description: Day of the flight, called: [flight date], ask: ["When is the flight?", "Which day?"], say: ["the flight is on {}", "she flies {}", "he's travelling {}"], add: ["on {}"]}
    help: {type: enum, multiple: true, description: Assistance required, called: [assistance, help], ask: ["What help is needed?", "What can we provide?"], say: ["we need {}", "please arrange {}", "{} would help"], add: ["with {}"],
      values: {wheelchair: [a chair], buggy: [the electric cart], sighted_guide: [a guide], ambulift: [a lift to the door], porter: [help with bags]}, implied: {ambulift: ["she can't do the aircraft steps"], sighted_guide: ["he's blind and needs leading through"], porter: ["someone has to carry the cases"]}}
    service_dog: {type: boolean, description: Travelling with an assistance dog, called: [assistance dog], ask: ["Is an assistance dog travelling?", "Bringing a service dog?"], implied: {"yes": ["the guide dog is coming", "there's a service dog too", "her hearing dog flies with her"], "no": ["no dog", "the dog's staying home", "there aren't any animals"]}}
    contact_tel: {type: phone, description: Contact on the day, called: [contact number], ask: ["A number for the day?", "What number can we call?"], say: ["call {} on the day", "my number's {}", "reach us on {}"], add: []}
  dialogues:
    - |
      U: My dad Arthur Bell flies on the 20th and needs a wheelchair || passenger=Arthur Bell; flight_date=2027-03-20; help=wheelchair
      A: Can he manage the aircraft steps?
      U: Not at 86, no, he'll need lifting up || help=wheelchair+ambulift
      A: Who's meeting him?
      U: My sister, Claire Bell || met_by=Claire Bell
    - |
      U: ref KP4TZ9 im blind and need leading through, dog is with me || pnr=KP4TZ9; help=sighted_guide; service_dog=yes
      A: Number?
      U: oh seven seven double oh nine double oh five six one || contact_tel=07700900561
      A: Submit?
      U: yes ||  || agree, book
    - |
      A: So Nina Rao is flying and Vik Rao is meeting her?
      U: other way around || passenger=Vik Rao; met_by=Nina Rao || refuse
      A: What help does he need?
      U: the cart and a porter || help=buggy+porter
      U: he says he can carry his own bag. just the cart || help=buggy
    - |
      U: is there a charge for assistance ||  || ask
      A: None.
      U: good, its for next tuesday, booking HWQLMA || flight_date=2027-03-16; pnr=HWQLMA
      A: Any service dog?
      U: nope || service_dog=no
    - |
      U: Please cancel the assistance for Maria Ortiz, she's off crutches || passenger=Maria Ortiz || cancel
      U: code is BD7RX2 || pnr=BD7RX2
      U: sorry BD7RX3. I'm on 202-555-0148 if there's a problem || pnr=BD7RX3; contact_tel=2025550148
- name: holiday_cottage
  description: Find a self-catering holiday home.
  openers: ["we're after a holiday cottage", "looking for a vacation rental", "I want to rent a place for a getaway"]
  slots:
    area: {type: text, description: Region wanted, values: [Cornwall, Lake District, Cape Cod, Outer Banks, Skye, north Norfolk coast, Vermont, Yorkshire Dales], called: [area, region], ask: ["Whereabouts?", "Which area?"], say: ["we fancy {}", "somewhere around {}", "it should be in {}"], add: ["in {}"]}
    start: {type: date, looks: ahead, description: Arrival day, called: [start date], ask: ["Starting when?", "When would you arrive?"], say: ["we'd arrive {}", "our holiday starts {}", "we can get there on {}"], add: ["from {}"]}
    nights: {type: integer, range: [2, 21], unit: nights, description: Length of the let, called: [length of stay], ask: ["How many nights?", "For how long?"], say: ["we'd stay {}", "we want it for {}", "the stay is {}"], add: ["for {}"]}
    sleeps: {type: integer, range: [2, 14], description: Number of guests, called: [guests, party size], ask: ["How many guests?", "How many should it sleep?"], say: ["it has to sleep {}", "we're a party of {}", "{} of us are going"], add: ["for {} people"]}
    bedrooms: {type: integer, range: [2, 7], description: Minimum bedrooms, called: [bedrooms], ask: ["How many bedrooms?", "Bedrooms needed?"], say: ["we need {} bedrooms", "at least {} rooms to sleep in", "a {} bed place would do"], add: ["with {} bedrooms"]}
    max_price: {type: number, range: [300, 4000], money: true, description: Budget for the whole stay, called: [budget], ask: ["What's your budget?", "Most you'd pay?"], say: ["we can spend {}", "keep it under {}", "{} is the limit"], add: ["for under {}"]}
    must_have: {type: text, multiple: true, description: Required features, values: [hot tub, sea view, log burner, wifi, enclosed garden, dishwasher, games room, downstairs bathroom], called: [must-haves, features], ask: ["Any must-haves?", "What features matter?"], say: ["it must have {}", "we can't do without {}", "I'm set on {}"], add: ["with {}"]}
    pets: {type: boolean, description: Bringing pets, called: [pets], ask: ["Bringing any pets?", "Does it need to take dogs?"], implied: {"yes": ["the dog's coming", "it must be pet friendly", "we've got a spaniel with us"], "no": ["no pets", "the dog's going in kennels", "humans only"]}}
  dialogues:
    - |
      U: Cornwall for a week from July 24, 4 adults 3 kids and a labrador || area=Cornwall; nights=7; start=2027-07-24; sleeps=7; pets=yes
      A: Any must-haves?
      U: enclosed garden and wifi || must_have=enclosed garden+wifi
      A: Gull House is 2,600.
      U: way too much, 1800 tops. what else is there || max_price=1800 || refuse, another
    - |
      A: Which area?
      U: anywhere as long as theres a hot tub || area=dontcare; must_have=hot tub
      A: How many guests?
      U: three couples, a bedroom each || sleeps=6; bedrooms=3
      U: oh and a fire pit || must_have=hot tub+fire pit
    - |
      U: We did Maine last year so not there. Vermont maybe. || area=Vermont
      A: Dates?
      U: October 8th to the 12th || start=2027-10-08; nights=4
      A: Maple Lodge is $950 with two bedrooms.
      U: Does it have a dishwasher? ||  || ask
    - |
      U: 2 bed on skye under 700 || bedrooms=2; area=skye; max_price=700
      U: no pets, 5 nights || pets=no; nights=5
      U: forget the budget just show me everything || max_price=
    - |
      A: I could do a sea view place from Friday the 19th for three nights.
      U: the dates are perfect || start=2027-03-19; nights=3 || agree
      A: How many guests?
      U: just the two of us || sleeps=2
      A: Shall I reserve it?
      U: let me talk to Dave first ||  || refuse
- name: hostel_bed
  description: Book beds in a backpackers' hostel.
  openers: ["got any beds free", "i wanna book into the hostel", "need somewhere cheap to crash"]
  slots:
    city: {type: text, pool: city, description: Which hostel in the chain, called: [city], ask: ["Which city?", "Which of our hostels?"], say: ["I'll be in {}", "the {} hostel", "I'm stopping over in {}"], add: ["in {}"]}
    arrive: {type: date, looks: ahead, description: Check-in date, called: [arrival day], ask: ["Arriving when?", "What day do you check in?"], say: ["I get in {}", "first night is {}", "I'm turning up on {}"], add: ["from {}"]}
    leave: {type: date, looks: ahead, after: arrive, description: Check-out date, called: [leaving day], ask: ["Leaving when?", "When do you move on?"], say: ["I move on {}", "I'm out on {}", "checking out {}"], add: ["till {}"]}
    beds: {type: integer, range: [1, 10], description: Beds required, called: [beds], ask: ["How many beds?", "How many of you?"], say: ["we need {} beds", "there's {} of us", "hold {} bunks"], add: ["for {} of us"]}
    dorm: {type: enum, description: Kind of room, called: [dorm, room type], ask: ["Which kind of room?", "Mixed, female, male or private?"], say: ["a {} room is what I want", "put me in {}", "I'd prefer {}"], add: ["in a {} room"],
      values: {mixed: [co-ed], female_only: [women's, girls only], male_only: [men's], private: [non-shared]}, implied: {female_only: ["I'd only share with other women"], private: ["I don't want to sleep near strangers"]}}
    hire: {type: enum, multiple: true, description: Items rented at reception, called: [rentals], ask: ["Need to rent anything?", "Towel, padlock, linen or adapter?"], say: ["I'll rent {}", "I need to borrow {}", "set aside {} for me"], add: ["plus {}"],
      values: {towel: [a towel], padlock: [a lock], linen: [sheets, bedding], adapter: [a travel plug]}, implied: {towel: ["I've nothing to dry myself with"], adapter: ["my charger won't fit your sockets"]}}
    eta: {type: time, hours: [13, 23], description: Expected arrival time, called: [arrival time, ETA], ask: ["What time will you get here?", "ETA?"], say: ["I'll be there about {}", "expect me at {}", "should reach you by {}"], add: ["arriving at {}"]}
  dialogues:
    - |
      U: yo any beds in Porto tonight, me and 2 mates || city=Porto; arrive=2027-03-10; beds=3
      A: Yes. How long?
      U: 2 nights, any dorm || leave=2027-03-12; dorm=dontcare
      A: ETA?
      U: bus gets in at 9 so say half 9 tonight || eta=21:30
    - |
      A: Mixed or female dorm?
      U: the latter || dorm=female_only
      A: Need to rent anything?
      U: sheets and a lock, i have a towel || hire=linen+padlock
      U: ah and my charger wont fit the sockets there || hire=linen+padlock+adapter
    - |
      U: krakow march 18 to 21 one bed || city=krakow; arrive=2027-03-18; leave=2027-03-21; beds=1
      U: push both dates back one day later || arrive=2027-03-19; leave=2027-03-22
      U: ok book ||  || book
    - |
      U: How much is a private? ||  || ask
      A: 58 a night, or 19 in the mixed dorm.
      U: Dorm it is lol || dorm=mixed
      A: Shall I add a towel?
      U: Yes please || hire=towel || agree
    - |
      U: we have 5 beds booked in Seville but one guy dropped out || city=Seville; beds=4 || change
      A: Four beds, then. Arriving Saturday at 3pm?
      U: saturday yes but more like 6 || arrive=2027-03-13; eta=18:00
      A: Done.
      U: whats the weather like there ||  || off_topic
- name: travel_money
  description: Order foreign cash for a trip.
  openers: ["I'd like to order some foreign currency", "need holiday money", "can I get cash for my trip"]
  slots:
    ccy: {type: enum, description: Currency to buy, called: [currency], ask: ["Which currency?", "What do you want to buy?"], say: ["I need {}", "I'm buying {}", "change it into {}"], add: ["in {}"],
      values: {EUR: [euros], JPY: [yen], MXN: [pesos, Mexican pesos], CHF: [Swiss francs], THB: [baht]}, implied: {EUR: ["it's for spending in Spain"], JPY: ["I'm off to Tokyo"], THB: ["whatever they use in Thailand"]}}
    spend: {type: number, range: [50, 2500], money: true, description: Amount of home currency to convert, called: [amount], ask: ["How much are you changing?", "What amount?"], say: ["I want to change {}", "give me {} worth", "I've got {} to convert"], add: ["{} worth"]}
    ready_on: {type: date, looks: ahead, description: Day the cash is collected, called: [collection day], ask: ["When will you collect?", "Which day should it be ready?"], say: ["I'll collect it {}", "have it ready for {}", "I can pop in on {}"], add: ["to collect {}"]}
    trip_starts: {type: date, looks: ahead, after: ready_on, description: Day the customer travels, called: [travel date], ask: ["When do you travel?", "When does the trip start?"], say: ["I fly on {}", "we go away {}", "the trip begins {}"], add: ["before I fly on {}"]}
    collector: {type: text, pool: person, description: Person collecting with ID, called: [name, collector], ask: ["Who's collecting?", "Name on the ID?"], say: ["{} will pick it up", "the ID says {}", "order it under {}"], add: []}
    small_notes: {type: boolean, description: Prefer low denominations, called: [small notes], ask: ["Would you like small notes?", "Want it in low denominations?"], implied: {"yes": ["small bills please", "nothing bigger than a twenty", "I want little notes for tips"], "no": ["big notes are fine", "large bills please", "don't bother breaking it down"]}}
    buyback: {type: boolean, description: Buy-back guarantee for leftover cash, called: [buy-back], ask: ["Add the buy-back guarantee?", "Want us to buy leftovers at the same rate?"], implied: {"yes": ["add the buy-back", "I want to sell back what's left", "lock the rate for my leftovers"], "no": ["no buy-back", "I'll spend the lot", "I'll keep what's left for next time"]}}
  dialogues:
    - |
      U: £400 worth of euros please, I fly on the 20th || spend=400; ccy=EUR; trip_starts=2027-03-20
      A: When will you collect?
      U: two days before || ready_on=2027-03-18
      A: Add buy-back for 4.99?
      U: no I'll spend the lot || buyback=no || refuse
    - |
      U: whats the rate on yen ||  || ask
      A: 188 today.
      U: ok ill have some, twelve hundred dollars worth || ccy=JPY; spend=1200
      A: Who's collecting?
      U: my husband greg holt on friday || collector=greg holt; ready_on=2027-03-12
    - |
      U: money for Cancun, 300 no make it 350 || ccy=MXN; spend=350
      U: little bills for tipping || small_notes=yes
      U: place the order ||  || book
    - |
      A: That's 500 into Swiss francs, ready tomorrow. OK?
      U: Yes, spot on. || spend=500; ccy=CHF; ready_on=2027-03-11 || agree
      A: Small notes?
      U: Don't mind. But I do want the buy-back. || small_notes=dontcare; buyback=yes
      U: Name's Ruth Ames by the way || collector=Ruth Ames
    - |
      U: I ordered baht and need to alter the order || ccy=THB || change
      A: What's changed?
      U: we go on April 3 now, not the 10th || trip_starts=2027-04-03
      A: It can be ready Monday or Tuesday.
      U: first one || ready_on=2027-03-15
