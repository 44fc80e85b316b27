# Model-written and model-labelled.
- name: rental_search
  description: Register what a renter is looking for with a letting agent.
  openers: ["I'm looking for somewhere to rent", "got any rentals", "need to find a new place to live"]
  slots:
    city: {type: text, pool: city, description: Where to search, called: [area, city], ask: ["Where are you looking?", "Which city?"], say: ["I want to live in {}", "search around {}", "it has to be in {}"], add: ["in {}"]}
    home_type: {type: enum, description: Kind of home, called: [property type], ask: ["What kind of place?", "House, flat, studio or a room?"], say: ["I'm after {}", "ideally {}", "we'd like {}"], add: ["{} ideally"], values: {apartment: [a flat, a condo], house: [a townhouse, a semi], studio: [a bedsit, an efficiency], shared_room: [a room in a share, a houseshare]}, implied: {house: ["nobody living above or below us"], studio: ["bed and kitchen all in one room is fine"], shared_room: ["I'd like to have housemates"]}}
    bedrooms: {type: integer, range: [1, 5], description: Bedrooms needed, called: [bedrooms], ask: ["How many bedrooms?", "How many beds do you need?"], say: ["we need {} bedrooms", "a {} bed", "at least {} bedrooms"], add: ["with {} bedrooms"]}
    min_rent: {type: number, range: [400, 1200], money: true, description: Lowest monthly rent to show, called: [minimum rent], ask: ["Any minimum rent?", "What's the bottom of your range?"], say: ["nothing under {}", "start from {} a month", "my minimum is {}"], add: ["from {}"]}
    max_rent: {type: number, range: [1200, 3500], money: true, description: Highest monthly rent, called: [maximum rent, budget], ask: ["What's your top budget?", "Maximum monthly rent?"], say: ["I can't go above {}", "{} a month tops", "my ceiling's {}"], add: ["up to {}"]}
    features: {type: text, multiple: true, description: Must-have features, called: [must-haves], ask: ["Any must-haves?", "What features matter?"], say: ["it must have {}", "I can't do without {}", "look for {}"], add: ["with {}"], values: [parking, balcony, garden, dishwasher, air conditioning, in-unit laundry, lift, double glazing, bathtub]}
    move_in: {type: date, looks: ahead, description: Target move-in date, called: [move-in date], ask: ["When do you want to move?", "Move-in date?"], say: ["I'd move in {}", "I need it from {}", "we can take it from {}"], add: ["from {}"]}
    furnished: {type: boolean, description: Home should be furnished, called: [furniture, furnished], ask: ["Do you want it furnished?", "Should it come with furniture?"], implied: {"yes": ["I don't own any furniture", "furnished please", "it needs beds and a sofa in it"], "no": ["unfurnished", "we have all our own furniture", "I want it empty"]}}
  dialogues:
    - |
      U: 2 bed flat in Bristol between 1100 and 1400 || bedrooms=2; home_type=apartment; city=Bristol; min_rent=1100; max_rent=1400
      A: Any must-haves?
      U: parking and a balcony || features=parking+balcony
      A: Nothing with both under 1,550.
      U: ok forget the balcony and go to 1500 || features=parking; max_rent=1500
    - |
      A: Where are you looking?
      U: I'm in Chicago now but the job's in Seattle, so there || city=Seattle
      A: When do you want to move?
      U: May 1st. I'm coming with two suitcases so it needs furniture || move_in=2027-05-01; furnished=yes
      A: What kind of place?
      U: Open to anything || home_type=dontcare
    - |
      U: house with garden || home_type=house; features=garden
      U: a bedroom for us and one each for the two kids || bedrooms=3
      U: 2k max unfurnished || max_rent=2000; furnished=no
    - |
      U: Anything in Cardiff under 700? || city=Cardiff; max_rent=700 || ask
      A: A room in a share at 520.
      U: I'm too old for that, what else ||  || refuse, another
      A: A studio at 690, from 10 April.
      U: That's more like it, yes || home_type=studio; move_in=2027-04-10 || agree
    - |
      A: What's the bottom of your range?
      U: 900, anything cheaper is grim || min_rent=900
      A: Features?
      U: dishwasher, bathtub || features=dishwasher+bathtub
      A: Noted.
      U: take the minimum off actually, and add air conditioning || min_rent=; features=dishwasher+bathtub+air conditioning
- name: property_viewing
  description: Arrange to view a listed home.
  openers: ["I'd like to arrange a viewing", "can I see one of your listings", "saw a place online and want a look round"]
  slots:
    listingRef: {type: text, code: ["AA#####", "A-####"], description: Listing reference, called: [reference, listing number], ask: ["What's the listing reference?", "Which listing?"], say: ["the reference is {}", "it's listing {}", "the ad says {}"], add: ["for {}"]}
    viewerName: {type: text, pool: person, description: Person viewing, called: [my name], ask: ["Your name?", "Who's viewing?"], say: ["I'm {}", "the viewer is {}", "expect {}"], add: []}
    agentName: {type: text, pool: person, description: Agent asked to show the home, called: [agent], ask: ["Which agent have you been dealing with?", "Who should show you round?"], say: ["my agent is {}", "I'd like {} to show us", "I've been dealing with {}"], add: ["with {}"]}
    viewDate: {type: date, looks: ahead, description: Viewing day, called: [day], ask: ["Which day?", "When would you like to see it?"], say: ["I could view {}", "we're in the area {}", "show me it {}"], add: ["on {}"]}
    viewTime: {type: time, hours: [9, 19], description: Viewing time, called: [time], ask: ["What time?", "What time suits?"], say: ["meet at {}", "we can do {}", "{} is easiest"], add: ["at {}"]}
    position: {type: enum, description: Buyer's situation, called: [buying position], ask: ["What's your buying position?", "Are you a first-time buyer, a mover or an investor?"], say: ["I'm {}", "put me down as {}", "I'd be {}"], add: ["as {}"], values: {first_time: [a first time buyer, a first-timer], has_home_to_sell: [in a chain, a mover], investor: [a landlord, a buy-to-let buyer]}, implied: {first_time: ["I've never owned before"], has_home_to_sell: ["ours is on the market"], investor: ["I'd be renting it out"]}}
    virtual: {type: boolean, description: View by video call, called: [video viewing], ask: ["Would you like it by video?", "Is this a virtual viewing?"], implied: {"yes": ["walk me round on a video call", "I'm abroad so it'll have to be online", "a virtual tour please"], "no": ["I want to see it in the flesh", "we'll come in person", "not by video"]}}
  dialogues:
    - |
      U: Could we see BH20931 on Saturday? It'd be our first home || listingRef=BH20931; viewDate=2027-03-13; position=first_time || book
      A: 10, 11:30 or 2?
      U: second one || viewTime=11:30
      A: Your name?
      U: Aisha Rahman || viewerName=Aisha Rahman
    - |
      U: this is greg nolan i spoke to tina park about listing R-4402 || viewerName=greg nolan; agentName=tina park; listingRef=R-4402
      A: Tina can show it tomorrow at 5.
      U: good but im in dubai so facetime || viewDate=2027-03-11; viewTime=17:00; virtual=yes || agree
      A: Buying position?
      U: its to let out || position=investor
    - |
      U: move my viewing to monday || viewDate=2027-03-15 || change
      U: 6 || viewTime=18:00
      U: any agent, in person || agentName=dontcare; virtual=no
    - |
      A: Which listing?
      U: The one at 325,000 with the red door, LS77120 || listingRef=LS77120
      A: When would you like to see it?
      U: Has it had offers? ||  || ask
      A: Just one.
      U: Today then, 4pm. We've a place to sell, mind || viewDate=2027-03-10; viewTime=16:00; position=has_home_to_sell
    - |
      U: Please cancel Friday's viewing, we've had an offer accepted elsewhere || viewDate=2027-03-12 || cancel
      A: Is that Ben Carter?
      U: Ben Carver || viewerName=Ben Carver || refuse
      A: Cancelled. Would you like to see anything else?
      U: No need, thanks ||  || refuse
- name: self_storage
  description: Reserve a self-storage unit.
  openers: ["I need a storage unit", "looking to store some things", "have you got any lock-ups free"]
  slots:
    unit_size: {type: enum, description: Size of unit, called: [size], ask: ["What size unit?", "How much space do you need?"], say: ["I'll take a {} unit", "a {} one should do", "go for the {} size"], add: ["a {} one"], values: {LOCKER: [locker, tiny], SMALL: [closet sized, little], MEDIUM: [mid size], LARGE: [garage sized, big]}, implied: {LOCKER: ["the very smallest you do"], LARGE: ["it's a whole house's worth"]}}
    site: {type: text, pool: city, description: Town of the facility, called: [site, location], ask: ["Which site?", "Which town?"], say: ["your {} site", "I'm nearest {}", "store it in {}"], add: ["in {}"]}
    start: {type: date, looks: ahead, description: First day of rental, called: [start date], ask: ["When do you want it from?", "Move-in day?"], say: ["I'll bring things in {}", "start it {}", "I need it from {}"], add: ["from {}"]}
    end: {type: date, looks: ahead, after: start, description: Expected last day, called: [end date], ask: ["Until when?", "When will you empty it?"], say: ["I'll clear it out {}", "I need it until {}", "end it on {}"], add: ["until {}"]}
    contents: {type: text, multiple: true, description: What will be stored, called: [contents], ask: ["What are you storing?", "What's going in it?"], say: ["I'm storing {}", "it's mostly {}", "it'll hold {}"], add: ["for {}"], values: [books, furniture, vinyl records, power tools, winter clothes, shop stock, old paperwork, oil paintings, ski gear]}
    declared_value: {type: number, range: [500, 20000], money: true, description: Value of the goods for insurance, called: [value], ask: ["What's it all worth?", "Value for the insurance?"], say: ["it's worth about {}", "insure it for {}", "replacing it would cost {}"], add: []}
    climate_control: {type: boolean, description: Temperature controlled unit, called: [climate control], ask: ["Do you need climate control?", "Want a temperature controlled unit?"], implied: {"yes": ["it can't get damp or cold", "climate controlled please", "it needs a steady temperature"], "no": ["unheated is fine", "no climate control", "the cold won't hurt it"]}}
    night_access: {type: boolean, description: Round-the-clock access, called: [24 hour access], ask: ["Do you need 24 hour access?", "Will you come outside office hours?"], implied: {"yes": ["I need to get in at any hour", "I'll be coming late at night", "24/7 access please"], "no": ["daytime access is enough", "I'll only come in office hours", "I won't need it at night"]}}
  dialogues:
    - |
      U: mid size unit in Reading from saturday for six weeks || unit_size=MEDIUM; site=Reading; start=2027-03-13; end=2027-04-24 || book
      A: What are you storing?
      U: furniture and books, maybe 3 grand all told || contents=furniture+books; declared_value=3000
      A: 24 hour access?
      U: no || night_access=no
    - |
      A: What's going in it?
      U: Oil paintings and vinyl records, so they mustn't get hot || contents=Oil paintings+vinyl records; climate_control=yes
      A: A small should do.
      U: I'd go one size up to be safe || unit_size=MEDIUM || refuse
      A: Value?
      U: twelve thousand || declared_value=12000
    - |
      U: locker for ski gear || unit_size=LOCKER; contents=ski gear
      U: april 5 to december 1 || start=2027-04-05; end=2027-12-01
      U: and winter clothes. dont need it heated || contents=ski gear+winter clothes; climate_control=no
    - |
      U: I'm a builder, can I get at my power tools at 5am? || contents=power tools || ask
      A: With 24 hour access, 10 a month extra.
      U: I'll have that || night_access=yes || agree
      A: Which site?
      U: Derby or, no, Nottingham || site=Nottingham
    - |
      U: need to extend my unit to june 30 || end=2027-06-30 || change
      A: Sure. Keep the large?
      U: downsize me to a small || unit_size=SMALL || refuse
      A: Done.
      U: hmm actually leave the end date open for now || end=
- name: tenant_repair_report
  description: A tenant reports something needing repair.
  openers: ["I need to report a repair", "something's wrong in my flat", "maintenance request please"]
  slots:
    unit: {type: text, code: ["#A", "##A", "A###"], description: Flat or apartment number, called: [flat number, unit], ask: ["Which flat?", "Apartment number?"], say: ["I'm in flat {}", "it's apartment {}", "unit {}"], add: ["in {}"]}
    category: {type: enum, description: Trade needed, called: [type of problem], ask: ["What kind of problem?", "What's it to do with?"], say: ["it's to do with the {}", "we have a problem with the {}", "log it under {}"], add: ["about the {}"], values: {plumbing: [pipes, drains], electrical: [wiring, electrics], heating: [radiators, boiler], damp: [mould, condensation], doors_windows: [windows, doors]}, implied: {plumbing: ["the tap won't stop dripping"], electrical: ["the sockets are dead"], heating: ["it's freezing and the thermostat does nothing"], damp: ["there are black spots spreading on the wall"]}}
    rooms: {type: text, multiple: true, description: Rooms affected, called: [rooms], ask: ["Which rooms?", "Where in the flat?"], say: ["it's in the {}", "it affects the {}", "check the {}"], add: ["in the {}"], values: [bathroom, kitchen, living room, back bedroom, hall, utility room, box room, en suite]}
    began: {type: date, looks: back, description: When it started, called: [start date], ask: ["When did it start?", "How long has it been like that?"], say: ["it started {}", "it's been like it since {}", "I noticed on {}"], add: ["since {}"]}
    access_date: {type: date, looks: ahead, description: Day a contractor may visit, called: [visit day], ask: ["When can we send someone?", "Which day for the visit?"], say: ["they can come {}", "I'm home on {}", "send them {}"], add: []}
    priority: {type: enum, description: How urgent it is, called: [urgency], ask: ["How urgent is it?", "Emergency, urgent or routine?"], say: ["I'd call it {}", "mark it {}", "this is {}"], add: [], values: {P1_emergency: [an emergency, critical], P2_urgent: [urgent, pressing], P3_routine: [routine, minor]}, implied: {P1_emergency: ["someone could get hurt"], P2_urgent: ["it can't wait more than a couple of days"], P3_routine: ["there's no rush"]}}
    enter_if_out: {type: boolean, description: Permission to enter with the office key, called: [permission to enter], ask: ["May we enter if you're out?", "OK to use the office key?"], implied: {"yes": ["let yourselves in", "use the spare key", "I don't need to be there"], "no": ["I want to be there", "nobody goes in without me", "don't use the master key"]}}
  dialogues:
    - |
      U: flat 4B, mould in the bathroom and back bedroom, this is the 3rd time ive reported it || unit=4B; category=damp; rooms=bathroom+back bedroom
      A: I'm sorry. How urgent is it?
      U: my kid has asthma so urgent || priority=P2_urgent
      A: May we enter if you're out?
      U: no i want to show them myself. im home friday || enter_if_out=no; access_date=2027-03-12
    - |
      A: What kind of problem?
      U: An outlet in the kitchen sparked yesterday and smells burnt || category=electrical; rooms=kitchen; began=2027-03-09
      A: I'll log an emergency and send someone today.
      U: Thank you, yes || priority=P1_emergency; access_date=2027-03-10 || agree
      A: Apartment number?
      U: C214. Just go on in, I'm at work || unit=C214; enter_if_out=yes
    - |
      U: dripping tap en suite no rush || category=plumbing; rooms=en suite; priority=P3_routine
      U: 12A || unit=12A
      U: since like march 1st || began=2027-03-01
    - |
      A: Where in the flat?
      U: Radiators are cold in the hall and living room || category=heating; rooms=hall+living room
      A: Can we come Monday?
      U: Hang on, the hall one's warming up. Just the other. Monday's OK || rooms=living room; access_date=2027-03-15 || agree
      A: Anything else?
      U: Will I be charged? ||  || ask
    - |
      U: can the guy for my window come the 18th instead || category=doors_windows; access_date=2027-03-18 || change
      A: For flat 7D?
      U: 7B, b for bravo || unit=7B || refuse
      A: Office key all right?
      U: sure || enter_if_out=yes
- name: home_survey
  description: Instruct a surveyor to inspect a home being bought.
  openers: ["I need a survey on a house I'm buying", "looking for a home inspector", "can I book a surveyor"]
  slots:
    property_address: {type: text, pool: address, description: Home to be inspected, called: [property address], ask: ["Which property?", "Address of the home?"], say: ["we're buying {}", "the house is {}", "inspect {}"], add: ["on {}"]}
    survey_level: {type: enum, description: Depth of the report, called: [survey type], ask: ["Which level of survey?", "Basic, homebuyer or full structural?"], say: ["I want the {} report", "go with the {} survey", "the {} one"], add: ["the {} one"], values: {condition: [basic], homebuyer: [mid-range, standard], building: [full structural, in-depth]}, implied: {condition: ["the cheapest will do"], building: ["I want the most thorough there is"]}}
    agreed_price: {type: number, range: [90000, 900000], money: true, description: Price agreed with the seller, called: [purchase price], ask: ["What's the agreed price?", "What are you paying?"], say: ["we're paying {}", "they accepted {}", "the price is {}"], add: []}
    year_built: {type: integer, range: [1850, 2022], description: Approximate year of construction, called: [year built], ask: ["When was it built?", "Roughly what year is it from?"], say: ["it was built in {}", "it dates from {}", "it went up around {}"], add: []}
    worries: {type: text, multiple: true, description: Points to look at closely, called: [concerns], ask: ["Anything you're worried about?", "What should we look at closely?"], say: ["I'm concerned about the {}", "look hard at the {}", "please check the {}"], add: [], values: [roof, chimney, cracks, foundations, old wiring, drains, rear extension, damp in the cellar, knotweed]}
    selling_agent: {type: text, pool: company, description: Estate agency holding the keys, called: [estate agent], ask: ["Who's the selling agent?", "Who has the keys?"], say: ["it's on the market with {}", "{} have the keys", "the realtor is {}"], add: []}
    lender: {type: text, pool: company, description: Mortgage lender, called: [lender], ask: ["Who's your lender?", "Who's the mortgage with?"], say: ["the mortgage is with {}", "{} are lending", "we're borrowing from {}"], add: []}
    report_due: {type: date, looks: ahead, description: When the report is needed, called: [deadline], ask: ["When do you need the report?", "Any deadline?"], say: ["I need the report by {}", "have it to me {}", "the deadline is {}"], add: ["by {}"]}
  dialogues:
    - |
      U: We're buying 3 Chapel Yard, built 1890, and I don't like the look of the roof or the chimney || property_address=3 Chapel Yard; year_built=1890; worries=roof+chimney
      A: At that age I'd advise the full structural.
      U: Agreed || survey_level=building || agree
      A: Price?
      U: Listed at 300 but they took 287,500 || agreed_price=287500
    - |
      A: Who has the keys?
      U: Hartley Homes. mortgage is through Northgate Bank || selling_agent=Hartley Homes; lender=Northgate Bank
      A: When do you need the report?
      U: we exchange on the 26th so the day before || report_due=2027-03-25
      A: Which level?
      U: just the basic || survey_level=condition
    - |
      U: inspection on 77 Sycamore Lane 410k || property_address=77 Sycamore Lane; agreed_price=410000 || book
      U: check foundations and drains || worries=foundations+drains
      U: seller just sent a drain report so swap that for old wiring || worries=foundations+old wiring
    - |
      U: What do the surveys cost? ||  || ask
      A: Basic 350, homebuyer 500, structural 850.
      U: Middle one. It's a nineteen seventy two semi || survey_level=homebuyer; year_built=1972
      A: Shall I instruct the surveyor?
      U: Wait till my mortgage offer's through ||  || refuse
    - |
      U: we've switched lender to Crown Mutual, can you update my survey booking || lender=Crown Mutual || change
      A: Done. Price still 195,000?
      U: no we got 5 thousand off || agreed_price=190000 || refuse
      A: Deadline?
      U: whenever its ready || report_due=dontcare
- name: tenancy_application
  description: Apply to rent a particular home.
  openers: ["I'd like to apply for the flat", "we want to put in a rental application", "ready to do the tenant application"]
  slots:
    applicant: {type: text, pool: person, description: Lead tenant, called: [applicant, my name], ask: ["Lead applicant's name?", "Who'll be on the lease?"], say: ["the applicant is {}", "put the lease in the name of {}", "I'm {}"], add: []}
    guarantor: {type: text, pool: person, description: Person guaranteeing the rent, called: [guarantor, co-signer], ask: ["Who's your guarantor?", "Who will co-sign?"], say: ["{} will guarantee it", "my co-signer is {}", "{} is standing as guarantor"], add: ["with {} as guarantor"]}
    employer: {type: text, pool: company, description: Current employer, called: [employer], ask: ["Who do you work for?", "Employer?"], say: ["I work at {}", "I'm employed by {}", "my job's with {}"], add: []}
    annualIncome: {type: number, range: [16000, 140000], money: true, description: Gross yearly income, called: [income, salary], ask: ["Annual income?", "What do you earn a year?"], say: ["I earn {}", "my salary is {}", "I make {} a year"], add: []}
    adults: {type: integer, range: [1, 5], description: Adults moving in, called: [adults], ask: ["How many adults?", "How many over-18s?"], say: ["{} adults will live there", "we're {} grown-ups", "there'd be {} adults"], add: ["for {} adults"]}
    children: {type: integer, range: [0, 4], description: Children moving in, called: [children], ask: ["How many children?", "How many under-18s?"], say: ["we have {} children", "{} kids are coming", "there'd be {} under eighteen"], add: ["with {} kids"]}
    term: {type: enum, description: Length of the lease, called: [term, lease length], ask: ["How long a lease?", "What term would you like?"], say: ["we'd sign for {}", "I want {}", "make the lease {}"], add: ["for {}"], values: {six_months: [half a year, 6 months], one_year: [12 months, a year], two_years: [24 months], rolling: [month to month]}, implied: {rolling: ["I don't want a fixed end date"], two_years: ["the longest fixed term you offer"]}}
    smoker: {type: boolean, description: Anyone in the household smokes, called: [smoking], ask: ["Does anyone smoke?", "Any smokers?"], implied: {"yes": ["I do smoke", "my partner likes a cigarette", "one of us is a smoker"], "no": ["we're non smokers", "I quit years ago", "nobody smokes"]}}
  dialogues:
    - |
      A: Lead applicant's name?
      U: Hannah Voss. It's me, my husband and our two boys || applicant=Hannah Voss; adults=2; children=2
      A: Employer and income?
      U: Kestrel Logistics, 46k || employer=Kestrel Logistics; annualIncome=46000
      A: Twelve months?
      U: We'd like double that if possible || term=two_years || refuse
    - |
      U: im a student so my dad Victor Amadi will cosign || guarantor=Victor Amadi
      A: And your name?
      U: chidi amadi || applicant=chidi amadi
      A: How many adults?
      U: me and 2 friends, no kids obviously || adults=3; children=0
    - |
      U: applying solo, non smoker, month to month || adults=1; smoker=no; term=rolling || book
      U: i make 52000 || annualIncome=52000
      U: 55 with the bonus, use that || annualIncome=55000
    - |
      A: Does anyone smoke?
      U: Only outside, but yes || smoker=yes
      A: Who's your guarantor?
      U: Ruth Bell. Does she have to own a house? || guarantor=Ruth Bell || ask
      A: She does.
      U: Ah. Remove her, I'll find someone else || guarantor=
    - |
      A: Who do you work for?
      U: just left Acme Foods, im at Delta Print now || employer=Delta Print
      A: Term?
      U: half a year || term=six_months
      A: Delta Print, six months. Submit?
      U: go for it ||  || agree, book
- name: notice_to_vacate
  description: A tenant gives notice and arranges the check-out.
  openers: ["I want to give notice", "we're ending our tenancy", "how do I tell you I'm moving out"]
  slots:
    tenancy_ref: {type: text, code: ["T-#####", "AAA###"], description: Tenancy reference, called: [tenancy reference], ask: ["Tenancy reference?", "What's the reference on your lease?"], say: ["my reference is {}", "the lease number's {}", "it's tenancy {}"], add: ["on {}"]}
    leave_date: {type: date, looks: ahead, description: Last day of the tenancy, called: [move-out date], ask: ["When are you leaving?", "What's your last day?"], say: ["we move out {}", "my last day is {}", "I'll hand the keys back {}"], add: ["for {}"]}
    inspection_date: {type: date, looks: ahead, description: Day of the check-out inspection, called: [inspection day, walkthrough], ask: ["When can we inspect?", "Which day for the walkthrough?"], say: ["inspect it {}", "do the walkthrough {}", "the clerk can come {}"], add: []}
    inspection_time: {type: time, hours: [9, 17], description: Time of the inspection, called: [inspection time], ask: ["What time for the inspection?", "When should the clerk arrive?"], say: ["inspection at {}", "I can meet the clerk at {}", "come at {}"], add: []}
    reason: {type: enum, description: Why the tenant is leaving, called: [reason], ask: ["May I ask why you're leaving?", "Reason for moving?"], say: ["it's because of {}", "the reason is {}", "we're going due to {}"], add: ["because of {}"], values: {buying: [a house purchase], relocation: [a job move, relocating], cost: [the rent rise, the price], space: [lack of room, the size]}, implied: {buying: ["we finally got a mortgage"], relocation: ["work's sending me up north"], cost: ["I can't afford it any more"], space: ["we've outgrown the place"]}}
    forwarding_address: {type: text, pool: address, description: Address for post, called: [forwarding address], ask: ["Forwarding address?", "Where should post go?"], say: ["forward mail to {}", "I'll be living at {}", "send letters on to {}"], add: []}
    allow_viewings: {type: boolean, description: Viewings may take place before leaving, called: [viewings], ask: ["May we show people round before you go?", "Are viewings OK?"], implied: {"yes": ["show people round whenever", "viewings are fine", "I don't mind new tenants looking"], "no": ["no viewings until I'm out", "I don't want strangers traipsing through", "wait till it's empty to show it"]}}
  dialogues:
    - |
      U: Giving notice on T-40288, we've bought a house! Out on 30 April || tenancy_ref=T-40288; reason=buying; leave_date=2027-04-30
      A: Congratulations. When can we inspect?
      U: Same day, 3pm || inspection_date=2027-04-30; inspection_time=15:00
      A: Forwarding address?
      U: 19 Heron Walk || forwarding_address=19 Heron Walk
    - |
      A: Reason for moving?
      U: you put it up 200 a month, why do you think || reason=cost
      A: Understood. Last day?
      U: april 15 || leave_date=2027-04-15
      A: Are viewings OK?
      U: not while im living here || allow_viewings=no
    - |
      U: change my walkthrough to the 29th || inspection_date=2027-03-29 || change
      U: ten thirty || inspection_time=10:30
      U: ref is MPL604 || tenancy_ref=MPL604
    - |
      U: How much notice do I need to give? ||  || ask
      A: A month, so 10 April at the earliest.
      U: That date then. I'm being transferred to Glasgow || leave_date=2027-04-10; reason=relocation || agree
      A: Inspection on the 9th at noon?
      U: Yes, and bring viewers whenever you like || inspection_date=2027-04-09; inspection_time=12:00; allow_viewings=yes || agree
    - |
      A: Where should post go?
      U: my sisters, 640 Oak Street || forwarding_address=640 Oak Street
      A: Inspection time?
      U: makes no odds || inspection_time=dontcare
      A: Shall I file the notice?
      U: wait, the new place might fall through. dont yet ||  || refuse
- name: seller_valuation
  description: Ask an estate agent to value a home.
  openers: ["I'd like my home valued", "wondering what my place is worth", "can someone come and do an appraisal"]
  slots:
    owner_name: {type: text, pool: person, description: Owner, called: [name], ask: ["Your name?", "Who's the owner?"], say: ["the owner is {}", "my name's {}", "it belongs to {}"], add: []}
    zip: {type: text, pool: postcode, description: Postal code of the home, called: [postcode, zip code], ask: ["Postcode?", "What's the zip?"], say: ["the postcode's {}", "it's in {}", "zip code {}"], add: ["in {}"]}
    style: {type: enum, description: Type of building, called: [property type], ask: ["What type of property?", "Is it detached, semi, terraced or a flat?"], say: ["it's a {}", "we own a {}", "the place is a {}"], add: ["for my {}"], values: {detached: [detached house, standalone house], semi_detached: [semi, duplex], terraced: [row house, mid terrace], flat: [condo, maisonette]}, implied: {detached: ["we share no walls"], semi_detached: ["it's joined on one side only"], terraced: ["there are houses attached both sides"], flat: ["we're on the fourth floor of a block"]}}
    paid: {type: number, range: [60000, 500000], money: true, description: Price originally paid, called: [purchase price], ask: ["What did you pay for it?", "Original purchase price?"], say: ["we bought it for {}", "it cost us {}", "I paid {} back then"], add: []}
    hoping_for: {type: number, range: [150000, 950000], money: true, description: Price the owner hopes to get, called: [target price], ask: ["What are you hoping to get?", "Any figure in mind?"], say: ["I'm hoping for {}", "we'd want {} for it", "I'd sell at {}"], add: []}
    improvements: {type: text, multiple: true, description: Work done since buying, called: [improvements], ask: ["Any improvements?", "What work have you done?"], say: ["we've added {}", "since buying we put in {}", "upgrades include {}"], add: [], values: [loft conversion, new kitchen, solar panels, deck, triple glazing, wet room, garden office, underfloor heating]}
    valuer_day: {type: date, looks: ahead, description: Day of the valuer's visit, called: [visit day], ask: ["When can the valuer call?", "Which day?"], say: ["come and see it {}", "I'm about {}", "the valuer can visit {}"], add: ["on {}"]}
    ownerEmail: {type: email, description: Where the written valuation goes, called: [email], ask: ["Email address?", "Where do we send the valuation?"], say: ["write to {}", "send the figure to {}", "it's {}"], add: []}
  dialogues:
    - |
      U: We've a semi in SK4 2LP, paid 180,000 in 2012 and hoping for 340,000 || style=semi_detached; zip=SK4 2LP; paid=180000; hoping_for=340000
      A: Any improvements?
      U: Loft conversion and a new kitchen. Never got round to the deck || improvements=Loft conversion+new kitchen
      A: Could the valuer call on Tuesday?
      U: Tuesday's grand || valuer_day=2027-03-16 || agree
    - |
      A: Any figure in mind?
      U: next door went for 475 so id want half a million || hoping_for=500000
      A: Your name?
      U: walt jansen || owner_name=walt jansen
      A: Email?
      U: w jansen five five at example dot com || ownerEmail=wjansen55@example.com
    - |
      U: condo 94110 || style=flat; zip=94110
      U: put in underfloor heating || improvements=underfloor heating
      U: oh and a wet room. come friday || improvements=underfloor heating+wet room; valuer_day=2027-03-12 || book
    - |
      U: Is the valuation free? ||  || ask
      A: Completely. What did you pay for it?
      U: 92,000 I think. No, 96 || paid=96000
      A: And what type is it?
      U: Middle of a row of six || style=terraced
    - |
      U: Moira Keane here, I need to put the valuer off || owner_name=Moira Keane || change
      A: Would the 17th do?
      U: Later, the decorators are in ||  || refuse, another
      A: The 24th or the 31st?
      U: The latter || valuer_day=2027-03-31
- name: neighbour_complaint
  description: A resident reports a nuisance to the building manager.
  openers: ["I want to complain about a neighbour", "need to report a nuisance in the building", "I've had enough of the people in this block"]
  slots:
    my_flat: {type: text, code: ["#A", "##A"], description: Complainant's flat, called: [my flat], ask: ["Which flat are you in?", "Your apartment number?"], say: ["I live in {}", "we're in flat {}", "my own unit is {}"], add: []}
    their_flat: {type: text, code: ["#A", "##A"], description: Flat complained about, called: [their flat], ask: ["Which flat is it coming from?", "Which unit is responsible?"], say: ["it's coming from {}", "the people in {} are doing it", "the culprit's in {}"], add: ["about {}"]}
    nuisances: {type: enum, multiple: true, description: Kinds of nuisance, called: [problems], ask: ["What's been going on?", "What's the complaint about?"], say: ["it's the {}", "I'm fed up with the {}", "I'm reporting {}"], add: ["over the {}"], values: {loud_music: [music, parties], barking: [dog noise], rubbish: [trash, litter], smoke: [cigarette fumes], shouting: [yelling, arguing]}, implied: {loud_music: ["the bass shakes my walls"], barking: ["their terrier never shuts up"], rubbish: ["they dump bin bags on the landing"]}}
    incident_date: {type: date, looks: back, description: Most recent occurrence, called: [date], ask: ["When did it last happen?", "What date was this?"], say: ["it last happened {}", "the worst was {}", "this was on {}"], add: []}
    started_at: {type: time, hours: [6, 21], description: Time it began, called: [start time], ask: ["What time did it start?", "When did it kick off?"], say: ["it kicked off at {}", "it began around {}", "they started at {}"], add: []}
    stopped_at: {type: time, hours: [12, 23], after: started_at, description: Time it ended, called: [end time], ask: ["When did it stop?", "What time did it end?"], say: ["it went on until {}", "it stopped at {}", "no peace till {}"], add: []}
    spoken_to_them: {type: boolean, description: Resident has raised it directly, called: [talking to them], ask: ["Have you spoken to them?", "Did you raise it with them?"], implied: {"yes": ["I've knocked twice already", "I asked them nicely", "we had words about it"], "no": ["I haven't approached them", "I'm too nervous to knock", "I've said nothing to them"]}}
    anonymous: {type: boolean, description: Withhold the complainant's identity, called: [anonymity], ask: ["Do you want to stay anonymous?", "Shall we keep your name out of it?"], implied: {"yes": ["don't say it was me", "keep my name out of it", "they mustn't know who complained"], "no": ["you can tell them it's me", "I don't mind being named", "put my name on it"]}}
  dialogues:
    - |
      U: 5C had music blasting last night from 8 till half eleven. I'm right below in 4C || their_flat=5C; nuisances=loud_music; incident_date=2027-03-09; started_at=20:00; stopped_at=23:30; my_flat=4C
      A: Have you spoken to them?
      U: Went up there and got laughed at || spoken_to_them=yes
      A: Stay anonymous?
      U: Bit late for that, no || anonymous=no
    - |
      A: What's been going on?
      U: dog yapping all day and trash in the hall || nuisances=barking+rubbish
      A: Which unit?
      U: 11A. please dont tell them it was me || their_flat=11A; anonymous=yes
      A: Understood.
      U: to be fair the trash might be someone elses, leave that out || nuisances=barking
    - |
      U: yelling from 2B on sunday || nuisances=shouting; their_flat=2B; incident_date=2027-03-07
      U: started at 3 in the afternoon went on two hours || started_at=15:00; stopped_at=17:00
      U: havent said anything to them || spoken_to_them=no
    - |
      A: Which flat are you in?
      U: 9D, and the smoke's from 9E || my_flat=9D; nuisances=smoke; their_flat=9E
      A: So you're in 9E, complaining about 9D?
      U: No, the reverse ||  || refuse
      A: Sorry. Shall I log it?
      U: Yes. What happens next? ||  || agree, book, ask
    - |
      U: I'd like to withdraw my complaint about 3A || their_flat=3A || cancel
      A: The one about Saturday's party?
      U: That's the one || incident_date=2027-03-06; nuisances=loud_music || agree
      A: Withdrawn.
      U: They brought round a cake, it was his 40th ||  || off_topic
- name: landlord_listing
  description: A landlord lists a home to let.
  openers: ["I've got a property to let", "want to rent out my place", "I need to find tenants"]
  slots:
    let_address: {type: text, pool: address, description: Home being let, called: [address], ask: ["What's the property's address?", "Which property?"], say: ["I'm letting {}", "the rental is {}", "list {}"], add: ["at {}"]}
    rent_pcm: {type: number, range: [500, 3500], money: true, description: Monthly rent, called: [rent], ask: ["What rent are you asking?", "How much a month?"], say: ["I want {} a month", "advertise it at {}", "the rent is {}"], add: ["at {} a month"]}
    deposit_amt: {type: number, range: [500, 4000], money: true, description: Security deposit, called: [deposit], ask: ["How much deposit?", "What security deposit?"], say: ["take {} as deposit", "the deposit's {}", "I'd hold {} against damage"], add: ["with a {} deposit"]}
    available_from: {type: date, looks: ahead, description: First day tenants can move in, called: [available date], ask: ["When is it available?", "When can tenants move in?"], say: ["it's free from {}", "they can move in {}", "it'll be vacant {}"], add: ["from {}"]}
    service_tier: {type: enum, description: Agency service, called: [service, package], ask: ["Which service would you like?", "Let only, rent collection or fully managed?"], say: ["I'll take {}", "sign me up for {}", "{} suits me"], add: ["on {}"], values: {let_only: [tenant find, let only], rent_collect: [rent collection], fully_managed: [full management]}, implied: {let_only: ["just find someone and I'll do the rest"], rent_collect: ["you chase the money and I'll handle repairs"], fully_managed: ["I don't want to lift a finger"]}}
    bills_included: {type: enum, multiple: true, description: Bills covered by the rent, called: [included bills], ask: ["Which bills are included?", "Does the rent cover any utilities?"], say: ["the rent covers {}", "I pay for {}", "include {}"], add: ["including {}"], values: {water: [water rates], electricity: [power, electric], gas: [the gas bill], internet: [wifi, broadband], council_tax: [council tax]}, implied: {internet: ["they can get online at my expense"]}}
    pets_allowed: {type: boolean, description: Tenants may keep pets, called: [pets], ask: ["Will you allow pets?", "Are pets OK?"], implied: {"yes": ["pets are welcome", "a dog wouldn't bother me", "list it as pet friendly"], "no": ["no animals", "I won't have cats or dogs", "strictly no pets"]}}
  dialogues:
    - |
      U: Letting 52 Victoria Road from 1 May at 1250 a month || let_address=52 Victoria Road; available_from=2027-05-01; rent_pcm=1250
      A: Deposit?
      U: One month's rent || deposit_amt=1250
      A: Which service?
      U: I'll be in Australia so you'll have to handle everything || service_tier=fully_managed
    - |
      A: Does the rent cover any utilities?
      U: water and wifi, not power || bills_included=water+internet
      A: Pets?
      U: last tenants dog ate the stairs so no || pets_allowed=no
      A: Similar homes get 1,800.
      U: list it at that then || rent_pcm=1800 || agree
    - |
      U: drop the rent on my ad to 895 || rent_pcm=895 || change
      U: and say pets welcome || pets_allowed=yes
      U: throw in gas and electric || bills_included=gas+electricity
      U: hm not gas || bills_included=electricity
    - |
      U: What are your fees? ||  || ask
      A: Tenant find is 600, rent collection 7 percent, management 12.
      U: The first. It's 8 Dove Mews, empty from Monday || service_tier=let_only; let_address=8 Dove Mews; available_from=2027-03-15
      A: Put it live?
      U: Yes, do ||  || agree, book
    - |
      A: How much a month?
      U: twenty two hundred with three thousand down || rent_pcm=2200; deposit_amt=3000
      A: Rent 2,200, deposit 2,000?
      U: deposit's three ||  || refuse
      A: Available when?
      U: june 1, or make it june 7 so i can paint || available_from=2027-06-07
- name: resident_parking
  description: Rent a parking space or garage in a residential development.
  openers: ["I'd like to rent a parking space", "any spots free in the residents' car park", "need somewhere to keep my car at the building"]
  slots:
    resident: {type: text, pool: person, description: Resident renting the space, called: [name], ask: ["Your name?", "Whose name goes on the permit?"], say: ["the permit's for {}", "I'm {}", "register it to {}"], add: ["for {}"]}
    bay_type: {type: enum, description: Kind of space, called: [type of space], ask: ["Open air, underground or a garage?", "What kind of space?"], say: ["I'd like the {} option", "{} would be best", "go with {}"], add: [], values: {surface: [open air, outdoor], underground: [basement], lockup: [private garage, lock-up]}, implied: {surface: ["out in the lot is fine"], underground: ["down below the building"], lockup: ["I want my own door I can lock"]}}
    plate: {type: text, code: ["AA## AAA", "#AAA###"], description: Main vehicle's registration, called: [plate, reg], ask: ["What's the registration?", "Main car's plate?"], say: ["my reg is {}", "the main car is {}", "my own plate's {}"], add: []}
    second_plate: {type: text, code: ["AA## AAA", "#AAA###"], description: Another vehicle allowed in the space, called: [second car], ask: ["Second vehicle's plate?", "What's the other car's registration?"], say: ["the second car is {}", "my partner's plate is {}", "also allow {}"], add: []}
    fromDate: {type: date, looks: ahead, description: Start of the rental, called: [start date], ask: ["Starting when?", "When do you need it from?"], say: ["start it {}", "I'll be parking from {}", "the car arrives {}"], add: ["from {}"]}
    fobs: {type: integer, range: [1, 4], description: Gate fobs required, called: [fobs, remotes], ask: ["How many gate fobs?", "How many remotes?"], say: ["we need {} fobs", "give me {} remotes", "{} clickers please"], add: ["with {} fobs"]}
    ev_charger: {type: boolean, description: Space needs a charging point, called: [charger], ask: ["Do you need a charger?", "Should it have a charging point?"], implied: {"yes": ["I have to plug in overnight", "it's electric so I need a socket", "with a charger"], "no": ["it's a diesel", "no charger needed", "it runs on petrol"]}}
    phoneNo: {type: phone, description: Number to call if the car must be moved, called: [phone number], ask: ["Phone number?", "Who do we ring if it needs moving?"], say: ["ring {}", "my phone is {}", "get me on {}"], add: []}
  dialogues:
    - |
      U: Basement space from April 1st please, and I'll need to charge it || bay_type=underground; fromDate=2027-04-01; ev_charger=yes || book
      A: Registration?
      U: LD72 XKP, and my wife's is FN19 RTO || plate=LD72 XKP; second_plate=FN19 RTO
      A: How many fobs?
      U: One each || fobs=2
    - |
      A: What kind of space?
      U: whats the price difference ||  || ask
      A: Outdoor 40, underground 75, garage 110.
      U: cheapest, its an old gas guzzler || bay_type=surface; ev_charger=no
      A: Name and number?
      U: Ray Ortiz 213 555 0176 || resident=Ray Ortiz; phoneNo=2135550176
    - |
      U: new car, change my plate to 8KLM204 || plate=8KLM204 || change
      U: second car is 6TRB918 || second_plate=6TRB918
      U: actually remove the second one were selling it || second_plate=
    - |
      U: Is there a lock-up going? || bay_type=lockup || ask
      A: Not until 3 May.
      U: I can't wait that long. Anything will do, from tomorrow || bay_type=dontcare; fromDate=2027-03-11 || refuse
      A: Your name?
      U: Sunita Rao || resident=Sunita Rao
    - |
      A: Who do we ring if it needs moving?
      U: oh seven seven zero zero
      U: nine hundred two eight six || phoneNo=07700900286
      A: Two fobs come as standard, all right?
      U: only need the one || fobs=1 || refuse
