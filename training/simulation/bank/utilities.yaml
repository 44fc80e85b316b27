# Model-written and model-labelled.
- name: submit_meter_readings
  description: Give gas and electricity meter readings.
  openers: ["I've got my meter readings for you", "want to submit a reading", "you asked me to read the meters"]
  slots:
    account: {type: text, code: ["A-########", "#########"], description: Energy account number, called: [account number], ask: ["Account number?", "What's the number at the top of your bill?"], say: ["my account is {}", "account number {}", "the bill has {} at the top"], add: ["for account {}"]}
    elec_read: {type: integer, range: [1000, 89000], description: Electricity meter reading, called: [electric reading, electricity], ask: ["What's the electricity reading?", "What does the electric meter show?"], say: ["electric is {}", "the electricity meter says {}", "I've got {} for the power"], add: []}
    gas_read: {type: integer, range: [500, 9900], description: Gas meter reading, called: [gas reading, gas], ask: ["What's the gas reading?", "And on the gas meter?"], say: ["gas is {}", "the gas meter shows {}", "it's {} on the gas"], add: []}
    read_on: {type: date, looks: back, description: Day the meters were read, called: [reading date], ask: ["When did you read them?", "What day were they taken?"], say: ["I read them {}", "they're from {}", "I wrote them down on {}"], add: ["from {}"]}
    why: {type: enum, description: Reason for the reading, called: [reason], ask: ["What's the reading for?", "Is it routine or something else?"], say: ["it's {} reading", "this is {} one", "log it as {} read"], add: [], values: {routine: [a regular, the usual], opening: [a move-in, my first], closing: [a final, a move-out], correction: [a corrected]}, implied: {opening: ["we've just got the keys"], closing: ["I'm leaving the flat"], correction: ["your estimate was way off"]}}
    rebill: {type: boolean, description: Issue a fresh bill now, called: [new bill], ask: ["Want an updated bill?", "Shall I rebill you now?"], implied: {"yes": ["send me a new bill", "recalculate what I owe", "bill me up to date"], "no": ["it can wait for the next statement", "no new bill", "don't rebill me"]}}
  dialogues:
    - |
      U: gas 4821 electric 30567, took them this morning || gas_read=4821; elec_read=30567; read_on=2027-03-10
      A: Account?
      U: A-55120938 || account=A-55120938
      A: Updated bill?
      U: yes pls || rebill=yes || agree
    - |
      A: Electricity reading?
      U: 2290 || elec_read=2290
      A: That's lower than last time.
      U: oh that's the gas one, silly me. Electric is 61408 || gas_read=2290; elec_read=61408
      A: When were they read?
      U: day before yesterday || read_on=2027-03-08
    - |
      U: just moved in, got the keys saturday and read the meters then || why=opening; read_on=2027-03-06
      U: do i include the red numbers || || ask
      U: gas is seven one five three || gas_read=7153
    - |
      U: You estimated 48000 and it's nowhere near. It says 45212. That's the electric. || why=correction; elec_read=45212
      A: Sorry. And the gas?
      U: Can't get at it, the key's missing. Just redo the bill. || rebill=yes
      A: Account 300418276?
      U: That's mine. || account=300418276 || agree
    - |
      A: Final reading, gas 3306. Submit?
      U: final yes but its 3360 || why=closing; gas_read=3360 || refuse
      A: 3360.
      U: hmm wipe that, ill go look again || gas_read=
      U: ok definitely 3366, send it || gas_read=3366 || book
- name: switch_energy_tariff
  description: Move to a new energy supplier and tariff.
  openers: ["I want to switch energy supplier", "looking for a better deal on my bills", "can I move my supply to you"]
  slots:
    postcode: {type: text, pool: postcode, description: Supply postcode, called: [postcode, zip], ask: ["What's the postcode?", "Postal code of the property?"], say: ["the house is in {}", "postcode's {}", "we're at {}"], add: ["in {}"]}
    currentSupplier: {type: text, pool: company, description: Supplier being left, called: [current supplier], ask: ["Who supplies you now?", "Who are you with?"], say: ["I'm with {} now", "we're leaving {}", "{} supply us at the moment"], add: ["from {}"]}
    tariff: {type: enum, description: Tariff chosen, called: [tariff, rate plan], ask: ["Which tariff?", "Fixed, variable or off-peak?"], say: ["put me on {}", "I fancy {}", "I'd choose {}"], add: ["on {}"], values: {fixed_12m: [the one year fix, fixed], variable: [the standard rate, flexible], off_peak: [time of use, the night rate], prepay: [pay as you go]}, implied: {fixed_12m: ["I want my price locked"], off_peak: ["we use most of it overnight"], prepay: ["I like topping up as I go"]}}
    bedrooms: {type: integer, range: [1, 6], description: Bedrooms in the home, called: [bedrooms], ask: ["How many bedrooms?", "What size is the home, in bedrooms?"], say: ["it's a {} bed", "we have {} bedrooms", "the place has {} bedrooms"], add: ["for a {} bed house"]}
    occupants: {type: integer, range: [1, 8], description: People living there, called: [occupants, household size], ask: ["How many live there?", "Household size?"], say: ["{} of us live here", "we're a household of {}", "it's home to {} people"], add: []}
    bigLoads: {type: text, multiple: true, description: High-consumption equipment, called: [appliances, big users], ask: ["Any power-hungry equipment?", "What uses the most?"], say: ["we run the {}", "most of it goes on the {}", "factor in the {}"], add: [], values: [heat pump, hot tub, electric car, tumble dryer, air conditioning, storage heaters, kiln, pool pump]}
    greenOnly: {type: boolean, description: Renewable supply only, called: [green energy], ask: ["Renewables only?", "Do you want the green option?"], implied: {"yes": ["no fossil fuels", "wind and solar only", "it must be green"], "no": ["I won't pay extra for green", "ordinary power is fine", "skip the eco option"]}}
  dialogues:
    - |
      U: 3 bed semi, four of us, currently with Northlight Energy || bedrooms=3; occupants=4; currentSupplier=Northlight Energy
      A: Any heavy users?
      U: an electric car and the tumble dryer || bigLoads=electric car+tumble dryer
      A: Off-peak would suit you.
      U: sounds good || tariff=off_peak || agree
    - |
      A: How many live there?
      U: Me, my partner and a lodger. And two cats. || occupants=3
      A: I'd suggest variable.
      U: No, I want to know the price won't move for a year. || tariff=fixed_12m || refuse
      A: Renewables only?
      U: Either way. || greenOnly=dontcare
    - |
      U: quote for 78704 one bedroom live alone || postcode=78704; bedrooms=1; occupants=1
      U: clean energy only || greenOnly=yes
      U: start the switch || || book
    - |
      U: we've a hot tub and storage heaters || bigLoads=hot tub+storage heaters
      A: That's about 260 a month.
      U: ouch. well the tub's being sold so leave it out || bigLoads=storage heaters
      A: Then 190.
      U: is there an exit fee || || ask
    - |
      U: I signed up on Monday, postcode NE4 5TR || postcode=NE4 5TR
      A: Found it. Leaving Brightwell?
      U: that's who I'm with yes || currentSupplier=Brightwell || agree
      A: How can I help?
      U: they've matched your price so call the switch off || || cancel
- name: report_power_outage
  description: Report a loss of electricity to the network operator.
  openers: ["my power's out", "we've got a power cut", "reporting an electricity problem"]
  slots:
    addr: {type: text, pool: address, description: Affected address, called: [address], ask: ["What's the address?", "Where's the outage?"], say: ["I'm at {}", "the address is {}", "it's affecting {}"], add: ["at {}"]}
    off_since: {type: time, hours: [0, 9], description: When the supply failed, called: [time it went off], ask: ["When did it go off?", "Since what time?"], say: ["it went off at {}", "we've had nothing since {}", "it cut out around {}"], add: ["since {}"]}
    extent: {type: enum, description: How widespread it is, called: [extent], ask: ["Is it just you or the neighbours too?", "How much is affected?"], say: ["it's {}", "it's hit {}", "the outage covers {}"], add: [], values: {partial: [some rooms, half the house], single_property: [just our house, only my place], street: [the whole road, the entire block]}, implied: {partial: ["upstairs still works"], single_property: ["next door have their lights on"], street: ["all the neighbours are off too"]}}
    signs: {type: text, multiple: true, description: Things seen or heard, called: [what I noticed], ask: ["Notice anything unusual?", "Did you see or hear anything?"], say: ["I noticed {}", "there's been {}", "just before it we had {}"], add: [], values: [sparks, flickering lights, buzzing, smoke from the pole, loud bangs, hanging wires, lightning, roadworks]}
    medical_need: {type: boolean, description: Someone relies on powered medical equipment, called: [medical equipment], ask: ["Does anyone rely on medical equipment?", "Anyone medically dependent on power?"], implied: {"yes": ["my dad's on an oxygen machine", "I do home dialysis", "her ventilator's on battery"], "no": ["nobody here is vulnerable", "no medical kit", "we're all fit and well"]}}
    checked_breakers: {type: boolean, description: Caller has checked the fuse box, called: [fuse box check], ask: ["Have you checked the fuse box?", "Did you look at your breakers?"], implied: {"yes": ["nothing's tripped", "I reset the breakers", "I've looked at the fuses"], "no": ["I can't find the fuse box", "haven't looked at the breakers", "I can't reach the panel"]}}
    sms: {type: phone, description: Mobile for updates, called: [mobile], ask: ["Number for text updates?", "Which mobile shall we text?"], say: ["text me on {}", "updates to {}", "my mobile is {}"], add: []}
  dialogues:
    - |
      U: whole street's been dark since 6.40, I'm at 27 Mill Lane || extent=street; off_since=06:40; addr=27 Mill Lane
      A: Anyone reliant on medical equipment?
      U: yes my husband's oxygen, the battery lasts 4 hours || medical_need=yes
      A: We'll prioritise you. Mobile?
      U: 07700 900772 || sms=07700900772
    - |
      A: Have you checked your breakers?
      U: not yet || checked_breakers=no
      A: Please take a look.
      U: ok looked, none tripped. neighbors have power tho || checked_breakers=yes; extent=single_property
      A: Notice anything?
      U: buzzing and then sparks outside || signs=buzzing+sparks
    - |
      U: power went an hour ago || off_since=09:00
      U: 840 cedar avenue || addr=840 cedar avenue
      U: when will it be back i have a call at 11 || || ask
    - |
      A: Is this 5 Orchard Way?
      U: No, 15 Orchard Way. || addr=15 Orchard Way || refuse
      A: Everything off?
      U: The kitchen works, the rest doesn't. There was flickering first. || extent=partial; signs=flickering
      A: Text updates?
      U: two oh two, five five five, oh one six three || sms=2025550163
    - |
      U: off since about three am, nobody vulnerable here || off_since=03:00; medical_need=no
      A: Logged.
      U: oh hang on it's just come back on
      A: Keep the report open?
      U: no you can cancel it || || refuse, cancel
- name: move_water_account
  description: Transfer a water account to a new home.
  openers: ["I'm moving house and need to sort the water", "change of address for my water bill", "need to transfer my water service"]
  slots:
    old_address: {type: text, pool: address, description: Home being left, called: [old address], ask: ["Where are you moving from?", "Current address?"], say: ["we're leaving {}", "the old place is {}", "I'm moving out of {}"], add: ["from {}"]}
    new_address: {type: text, pool: address, description: Home being moved to, called: [new address], ask: ["Where are you moving to?", "New address?"], say: ["we're going to {}", "the new place is {}", "I've bought {}"], add: ["to {}"]}
    stop_date: {type: date, looks: ahead, description: Last day at the old home, called: [move-out date], ask: ["When do you move out?", "Last day at the old address?"], say: ["we move out {}", "shut the old one off on {}", "I hand the keys back {}"], add: []}
    start_date: {type: date, looks: ahead, description: First day at the new home, called: [move-in date], ask: ["When do you move in?", "First day at the new address?"], say: ["we move in {}", "turn the new one on {}", "I get the new keys on {}"], add: []}
    tenure: {type: enum, description: Status at the new home, called: [tenure], ask: ["Are you the owner or a tenant?", "Owner, tenant or landlord there?"], say: ["I'll be the {}", "put me down as the {}", "I'm the {} there"], add: ["as the {}"], values: {owner: [homeowner, buyer], tenant: [renter], landlord: [lessor]}, implied: {owner: ["we're buying it to live in"], tenant: ["I've signed a lease"], landlord: ["I'll be letting it out"]}}
    want_meter: {type: boolean, description: Request a water meter, called: [water meter], ask: ["Would you like a meter fitted?", "Want to be metered?"], implied: {"yes": ["fit a meter", "I'd rather pay for what I use", "metered please"], "no": ["keep me on the flat rate", "no meter", "I'd rather stay unmetered"]}}
    final_bill_email: {type: email, description: Where to send the closing bill, called: [email], ask: ["Email for the final bill?", "Where do we send the closing bill?"], say: ["email the final bill to {}", "I'm on {}", "closing bill to {}"], add: []}
  dialogues:
    - |
      U: moving to 4 Heron Court from 61 Station Road on the 26th, out and in the same day || new_address=4 Heron Court; old_address=61 Station Road; stop_date=2027-03-26; start_date=2027-03-26
      A: Owner or tenant?
      U: first time buyers! || tenure=owner
      A: Like a meter?
      U: with 3 teenagers? no thanks || want_meter=no || refuse
    - |
      A: When do you move out?
      U: End of this month. || stop_date=2027-03-31
      A: And in?
      U: The next day. I'm renting 220 Alder Street. || start_date=2027-04-01; tenure=tenant; new_address=220 Alder Street
      A: Email?
      U: Kwame.B@example.com || final_bill_email=kwame.b@example.com
    - |
      U: already told you about my move but completion slipped, we get in april 9 now || start_date=2027-04-09 || change
      U: move out stays april 2 || stop_date=2027-04-02
      U: and put a meter in while youre at it || want_meter=yes
    - |
      A: Leaving 18 Birch Grove?
      U: yes || old_address=18 Birch Grove || agree
      A: Going to?
      U: 7 Tannery Row || new_address=7 Tannery Row
      U: well that might fall through, leave it blank for now || new_address=
    - |
      U: Is a meter cheaper for one person? || || ask
      A: Usually.
      U: I'll have one, then. I'm in from Monday. || want_meter=yes; start_date=2027-03-15
      A: Email for the last bill?
      U: pat lowe at example dot net, all one word. Go ahead and switch it over. || final_bill_email=patlowe@example.net || book
- name: mobile_plan_signup
  description: Take out a SIM-only phone plan.
  openers: ["I'm after a new phone plan", "what sim only deals do you do", "want to sign up for cell service"]
  slots:
    data_gb: {type: integer, range: [2, 150], description: Monthly data in GB, called: [data, allowance], ask: ["How much data?", "How many gigs a month?"], say: ["I need {} gigs", "{} GB should do", "I get through {} gig a month"], add: ["with {} GB"]}
    lines: {type: integer, range: [1, 6], description: Number of SIMs, called: [lines, SIMs], ask: ["How many lines?", "How many SIMs?"], say: ["we need {} lines", "it's for {} phones", "send {} SIMs"], add: ["for {} lines"]}
    contract: {type: enum, description: Minimum term, called: [contract, term], ask: ["What length of contract?", "Rolling, one year or two?"], say: ["I'll take {}", "make the contract {}", "{} is fine"], add: [], values: {rolling: [month to month, no contract], 12_month: [one year, a year], 24_month: [two years]}, implied: {rolling: ["I don't want to be tied in"], 24_month: ["the longest term you do"]}}
    port_number: {type: phone, description: Existing number to bring over, called: [number to keep], ask: ["Which number do you want to keep?", "Number to port in?"], say: ["I want to keep {}", "port {} over", "bring {} with me"], add: ["keeping {}"]}
    contact_number: {type: phone, description: Number to call during the switch, called: [contact number], ask: ["Where can we reach you meanwhile?", "A contact number?"], say: ["reach me on {} meanwhile", "my landline is {}", "any problems call {}"], add: []}
    bolt_ons: {type: enum, multiple: true, description: Plan extras, called: [bolt-ons, extras], ask: ["Any bolt-ons?", "Want any extras?"], say: ["add {}", "I'll need {}", "stick {} on"], add: ["with {}"], values: {roaming: [data abroad], intl_calls: [international calls, overseas minutes], hotspot: [tethering], visual_voicemail: [voicemail to text]}, implied: {roaming: ["I use my phone abroad a lot"], intl_calls: ["I ring my mum in India"], hotspot: ["I share my data with a tablet"]}}
    esim: {type: boolean, description: eSIM rather than a physical card, called: [eSIM], ask: ["Would you like an eSIM?", "Is an eSIM OK?"], implied: {"yes": ["just send a QR code", "my phone has no SIM tray", "eSIM please"], "no": ["post me a real SIM", "I need a physical card", "my phone's too old for eSIM"]}}
  dialogues:
    - |
      U: 20 gig, dont want tying in, keeping 07700 900123 || data_gb=20; contract=rolling; port_number=07700900123
      A: Contact number in the meantime?
      U: same one || contact_number=07700900123
      A: eSIM?
      U: yeah || esim=yes || agree
    - |
      A: How many lines?
      U: Me, my wife and both boys || lines=4
      A: There's 30 GB at 25 a line or 100 GB at 35.
      U: The bigger. Does it include hotspot? || data_gb=100 || ask
      A: That's extra.
      U: Add it, and roaming || bolt_ons=hotspot+roaming
    - |
      U: one sim physical card two year deal || lines=1; esim=no; contract=24_month
      U: international calls and tethering || bolt_ons=intl_calls+hotspot
      U: actually just a year and no tethering || contract=12_month; bolt_ons=intl_calls
    - |
      A: Number to port?
      U: 646 555
      U: 0177 || port_number=6465550177
      A: And to reach you?
      U: my office, 212-555-0120. order it || contact_number=2125550120 || book
    - |
      A: Our best seller is 50 GB over 24 months.
      U: I'd never use that. Something smaller? || || another
      A: 5 GB for 6 pounds?
      U: Perfect. I don't mind what length. || data_gb=5; contract=dontcare || agree
      A: Any extras?
      U: No thank you. || || refuse
- name: broadband_installation
  description: Order home broadband and book the installer.
  openers: ["I'd like to get broadband put in", "need internet at my new place", "can I book a fibre install"]
  slots:
    installAddress: {type: text, pool: address, description: Where the line goes, called: [address], ask: ["What's the address?", "Where are we installing?"], say: ["install it at {}", "I live at {}", "the line's for {}"], add: ["at {}"]}
    package: {type: enum, description: Speed package, called: [package, speed], ask: ["Which package?", "How fast do you need?"], say: ["I'd like {}", "give me {}", "{} is plenty"], add: ["on {}"], values: {ESSENTIAL: [basic, the starter one], SUPERFAST: [the mid one], GIGABIT: [gig speed, ultrafast]}, implied: {ESSENTIAL: ["I only check my email"], GIGABIT: ["the fastest there is"]}}
    visitDate: {type: date, looks: ahead, description: Installation day, called: [install date], ask: ["Which day for the installer?", "When can we come?"], say: ["come on {}", "I'm off work {}", "the installer can come {}"], add: ["on {}"]}
    windowStart: {type: time, hours: [8, 13], description: Earliest arrival, called: [earliest time], ask: ["What's the earliest we can arrive?", "From what time are you in?"], say: ["I'm in from {}", "not before {}", "any time after {}"], add: ["after {}"]}
    windowEnd: {type: time, hours: [13, 19], after: windowStart, description: Latest arrival, called: [latest time], ask: ["And the latest?", "Until when are you home?"], say: ["I have to leave at {}", "no later than {}", "I'm home until {}"], add: ["before {}"]}
    boosters: {type: integer, range: [0, 4], description: Wi-Fi extenders ordered, called: [boosters, extenders], ask: ["How many boosters?", "Any Wi-Fi extenders?"], say: ["add {} boosters", "I'll need {} extenders", "bring {} of the mesh pods"], add: ["with {} boosters"]}
    okToDrill: {type: boolean, description: Permission to drill an outside wall, called: [drilling], ask: ["May we drill through the wall?", "Is drilling allowed?"], implied: {"yes": ["drill where you like", "the landlord's OK with a hole", "it's my house so drill away"], "no": ["no holes in the wall", "my lease bans drilling", "you can't drill here"]}}
  dialogues:
    - |
      U: fastest you've got at 33 Weaver Street please || package=GIGABIT; installAddress=33 Weaver Street
      A: When are you in?
      U: next tuesday between 9 and 2 || visitDate=2027-03-16; windowStart=09:00; windowEnd=14:00
      A: May we drill?
      U: landlord said thats fine || okToDrill=yes
    - |
      A: I can offer the 18th or the 22nd.
      U: Not the 18th, so the other. || visitDate=2027-03-22
      A: From 8?
      U: School run. Half nine at the earliest. || windowStart=09:30 || refuse
      A: Boosters?
      U: One for upstairs and one for the shed. || boosters=2
    - |
      U: basic package no extenders || package=ESSENTIAL; boosters=0
      U: any day but i leave for work at 3 || visitDate=dontcare; windowEnd=15:00
      U: get it booked || || book
    - |
      U: got an install friday, can it be a week later || visitDate=2027-03-19 || change
      A: Yes. Noon to six again?
      U: noon to five || windowStart=12:00; windowEnd=17:00 || refuse
      A: Done.
      U: will it take more than 2 hours? || || ask
    - |
      U: We're at 2 Abbey Mews. It's listed, so no drilling. || installAddress=2 Abbey Mews; okToDrill=no
      A: Then Superfast is the best we can do. OK?
      U: That'll have to do. || package=SUPERFAST || agree
      A: Three boosters?
      U: Just the one. || boosters=1 || refuse
- name: magazine_subscription
  description: Subscribe to magazines, for oneself or as a gift.
  openers: ["I'd like to take out a subscription", "want to subscribe to a magazine", "can I set up a subscription"]
  slots:
    titles: {type: text, multiple: true, description: Magazines wanted, called: [magazines, titles], ask: ["Which titles?", "What would you like to subscribe to?"], say: ["I'd like {}", "sign up for {}", "the ones I want are {}"], add: ["to {}"], values: [Garden Life, Chess Monthly, Orbit, The Weekly Ledger, Modern Baker, Steam Railways, Young Explorer, Stitch]}
    format: {type: enum, description: Edition, called: [format, edition], ask: ["Print, digital or both?", "Which edition?"], say: ["I want {}", "just do {}", "make it {}"], add: [], values: {print: [paper, hard copy], digital: [online, the app version], bundle: [both, print plus digital]}, implied: {print: ["I like turning real pages"], digital: ["I'll read it on my iPad"]}}
    issues: {type: integer, range: [3, 24], description: Number of issues, called: [issues], ask: ["How many issues?", "For how many issues?"], say: ["{} issues please", "I'll pay for {} issues", "run it for {} editions"], add: ["for {} issues"]}
    payer: {type: text, pool: person, description: Who is billed, called: [billing name], ask: ["Who's paying?", "Name on the card?"], say: ["bill {}", "{} is paying", "the card belongs to {}"], add: []}
    reader: {type: text, pool: person, description: Who receives it, called: [recipient], ask: ["Who's it for?", "Who should it be addressed to?"], say: ["it's a present for {}", "address it to {}", "{} will be reading it"], add: ["for {}"]}
    promo: {type: text, code: ["AAAA##", "AAAAAA##"], description: Offer code, called: [promo code, voucher], ask: ["Any offer code?", "Do you have a voucher?"], say: ["my code is {}", "apply {}", "the flyer says {}"], add: ["with code {}"]}
    auto_renew: {type: boolean, description: Renew automatically, called: [auto-renewal], ask: ["Renew automatically?", "Should it roll over at the end?"], implied: {"yes": ["keep it going until I say", "let it roll over", "renew it for me"], "no": ["let it lapse at the end", "don't charge me again", "no auto renew"]}}
  dialogues:
    - |
      U: Steam Railways for my grandad Bill Foster, he's 90 on Sunday || titles=Steam Railways; reader=Bill Foster
      A: Lovely. Print or digital?
      U: he doesn't own a computer || format=print
      A: 6 or 12 issues?
      U: twelve, and don't renew it after || issues=12; auto_renew=no
    - |
      A: Who's paying?
      U: Nadia Karim || payer=Nadia Karim
      A: And who's it for?
      U: also me || reader=Nadia Karim
      A: Code?
      U: SAVE20, or is READ15 better? use SAVE20 || promo=SAVE20 || ask
    - |
      U: orbit and chess monthly online only || titles=orbit+chess monthly; format=digital
      U: add stitch || titles=orbit+chess monthly+stitch
      U: drop the first one and check out || titles=chess monthly+stitch || book
    - |
      U: I want to stop Modern Baker. || titles=Modern Baker || cancel
      A: Could I tempt you with 3 issues for 3 dollars?
      U: No, thanks. || || refuse
      A: Then it's cancelled.
      U: When's my last copy? || || ask
    - |
      U: code SPRING27 for six issues || promo=SPRING27; issues=6
      A: That code has expired.
      U: take it off then || promo=
      A: Print with digital is only 2 more.
      U: go on, and let it roll over || format=bundle; auto_renew=yes || agree
- name: billing_complaint
  description: Complain about a utility bill.
  openers: ["I want to complain about my bill", "this bill can't be right", "not happy with what you've charged me"]
  slots:
    bill_ref: {type: text, code: ["INV-######", "B#######"], description: Invoice number, called: [bill number, invoice], ask: ["What's the bill number?", "Which invoice?"], say: ["it's invoice {}", "the bill number is {}", "I'm looking at {}"], add: ["number {}"]}
    service: {type: enum, description: Service billed, called: [service], ask: ["Which service is it for?", "Which bill is it?"], say: ["it's the {} bill", "it's for my {}", "this is about {}"], add: ["for {}"], values: {electricity: [electric, power], gas: [natural gas], water: [water and sewer], landline: [home phone]}}
    billed_amount: {type: number, range: [80, 1500], money: true, description: Amount on the disputed bill, called: [bill amount], ask: ["How much is the bill?", "What have we charged?"], say: ["you've billed me {}", "this one's {}", "you're asking for {}"], add: ["for {}"]}
    usual_amount: {type: number, range: [20, 250], money: true, description: Customer's normal bill, called: [usual amount], ask: ["What do you normally pay?", "What's a typical bill?"], say: ["I normally pay {}", "it's usually {}", "a typical bill is {}"], add: []}
    remedies: {type: enum, multiple: true, description: What the customer wants done, called: [outcome, resolution], ask: ["How can we put it right?", "What outcome do you want?"], say: ["I want {}", "I expect {}", "I'm asking for {}"], add: [], values: {refund: [my money back], apology: [a sorry], meter_test: [the meter checked], fee_waiver: [the late fee dropped], breakdown: [an itemised bill]}, implied: {refund: ["pay me back"], meter_test: ["someone should look at this meter"], breakdown: ["show me how you got that figure"]}}
    bill_date: {type: date, looks: back, description: Date on the bill, called: [bill date], ask: ["What's the date on it?", "When was it issued?"], say: ["it's dated {}", "you issued it {}", "the date on it is {}"], add: ["dated {}"]}
    raised_before: {type: boolean, description: Has complained about this already, called: [previous complaint], ask: ["Have you raised this before?", "Did you contact us about it already?"], implied: {"yes": ["this is my third call", "I've already complained once", "I was promised a callback last week"], "no": ["this is the first I've mentioned it", "I've never complained before", "I only just spotted it"]}}
  dialogues:
    - |
      U: £640 for gas?? it's normally 85. third time I've rung about this || billed_amount=640; service=gas; usual_amount=85; raised_before=yes
      A: I'm sorry. What would you like us to do?
      U: check the meter and say sorry for a start || remedies=meter_test+apology
      A: Bill number?
      U: INV-208841 || bill_ref=INV-208841
    - |
      A: Is it the February 1st bill or March 1st?
      U: The latest. || bill_date=2027-03-01
      A: For 212.40?
      U: Yes, double what I usually pay, which is 106. || billed_amount=212.4; usual_amount=106 || agree
      A: Raised it before?
      U: I only opened it today. || raised_before=no
    - |
      U: water bill wrong || service=water
      U: been on hold 45 minutes by the way || || off_topic
      U: want a refund and it itemised || remedies=refund+breakdown
      U: log the complaint || || book
    - |
      U: I want the late fee off my home phone bill and my money back || service=landline; remedies=fee_waiver+refund
      A: Nothing's been paid yet, so there's nothing to refund.
      U: oh. just the fee then || remedies=fee_waiver
      A: I can take off half.
      U: not good enough || || refuse
    - |
      A: Electricity, invoice B4410072?
      U: electric yes but it's B4410027 || service=electricity; bill_ref=B4410027 || refuse
      A: What outcome do you want?
      U: whatever fixes it honestly || remedies=dontcare
      A: We'll reply in writing.
      U: do i still have to pay by the 20th || || ask
- name: pause_streaming_subscription
  description: Pause a streaming subscription for a while.
  openers: ["can I put my subscription on hold", "I want a break from my membership", "need to pause my streaming"]
  slots:
    login: {type: email, description: Account sign-in email, called: [login, account email], ask: ["Which email do you sign in with?", "Account email?"], say: ["I log in as {}", "the account's under {}", "my sign-in is {}"], add: ["on {}"]}
    pauseFrom: {type: date, looks: ahead, description: First paused day, called: [pause date], ask: ["When should the pause begin?", "Pause from when?"], say: ["freeze it from {}", "stop it on {}", "the break starts {}"], add: ["from {}"]}
    resumeOn: {type: date, looks: ahead, after: pauseFrom, description: Day service restarts, called: [restart date], ask: ["When should it restart?", "Back on when?"], say: ["switch it back on {}", "resume on {}", "I'll want it again by {}"], add: ["until {}"]}
    packs: {type: enum, multiple: true, description: Packs to pause, called: [packs, channels], ask: ["Which packs should pause?", "What do you want on hold?"], say: ["pause {}", "put {} on hold", "I won't be using {}"], add: ["for {}"], values: {sports: [sport, the football], movies: [films, cinema], kids: [cartoons, children's channels], music: [audio]}, implied: {sports: ["no point paying for matches off season"], kids: ["the children won't be watching theirs"]}}
    reason: {type: enum, description: Why the customer is pausing, called: [reason], ask: ["May I ask why?", "What's the reason for the break?"], say: ["it's because of {}", "the reason's {}", "blame {}"], add: ["because of {}"], values: {cost: [the price, money], travel: [a holiday, a trip], content: [the poor selection], no_time: [being busy]}, implied: {cost: ["things are tight"], travel: ["I'll be out of the country"], content: ["there's nothing good on"], no_time: ["I'm working all hours"]}}
    remind: {type: boolean, description: Send a reminder before billing restarts, called: [reminder], ask: ["Want a reminder before it restarts?", "Shall we warn you before billing resumes?"], implied: {"yes": ["give me a heads up first", "warn me before you charge", "remind me"], "no": ["no reminder", "just restart it quietly", "I'll remember by myself"]}}
  dialogues:
    - |
      U: away in Peru from the 20th so freeze it then for two weeks || reason=travel; pauseFrom=2027-03-20; resumeOn=2027-04-03
      A: You have sports and movies.
      U: both || packs=sports+movies
      A: Reminder?
      U: yes nudge me || remind=yes || agree
    - |
      A: Account email?
      U: dana k at
      U: example dot com || login=danak@example.com
      A: Why the break?
      U: rent went up 200 so i'm cutting back || reason=cost
    - |
      U: pause films and music today || packs=movies+music; pauseFrom=2027-03-10
      U: no keep the music playing || packs=movies
      U: back on june first no need to tell me || resumeOn=2027-06-01; remind=no
    - |
      U: My pause ends on Friday and I'd like it to run to May 3rd instead. || resumeOn=2027-05-03 || change
      A: Under lee.w@example.org?
      U: Correct. || login=lee.w@example.org || agree
      A: Done.
      U: Will I keep my 4 profiles? || || ask
    - |
      U: seen everything worth watching tbh || reason=content
      A: How about half price for 2 months instead?
      U: nope || || refuse
      A: Pause from your next billing day, the 14th?
      U: yes do it || pauseFrom=2027-03-14 || agree, book
- name: heating_oil_delivery
  description: Order a delivery of heating fuel.
  openers: ["I need to order some fuel for the tank", "can I get a tank delivery", "time for a fill up at the house"]
  slots:
    fuel: {type: enum, description: Fuel type, called: [fuel], ask: ["Which fuel?", "Kerosene, propane or HVO?"], say: ["we use {}", "the boiler runs on {}", "it takes {}"], add: ["of {}"], values: {kerosene: [heating oil, kero], propane: [LPG, bulk gas], hvo: [biofuel, vegetable oil]}, implied: {hvo: ["the renewable stuff"]}}
    litres: {type: integer, range: [300, 2000], description: Litres ordered, called: [quantity, litres], ask: ["How many litres?", "How much do you want?"], say: ["bring {} litres", "I'll take {} litres", "put {} in"], add: ["for {} litres"]}
    tank_size: {type: integer, range: [1000, 3000], description: Tank capacity in litres, called: [tank size, capacity], ask: ["How big is the tank?", "Tank capacity?"], say: ["the tank holds {}", "it's a {} litre tank", "capacity is {}"], add: []}
    deliver_by: {type: date, looks: ahead, description: Latest delivery day, called: [delivery day], ask: ["When do you need it by?", "Which day for delivery?"], say: ["I need it by {}", "deliver on {}", "it has to be here {}"], add: ["by {}"]}
    site: {type: text, pool: address, description: Delivery address, called: [address], ask: ["Where to?", "Delivery address?"], say: ["we're at {}", "bring it to {}", "the tank's at {}"], add: ["to {}"]}
    hazards: {type: text, multiple: true, description: Access warnings for the driver, called: [access notes, warnings], ask: ["Anything the driver should know?", "Any access problems?"], say: ["warn the driver about the {}", "watch out for the {}", "he'll have to mind the {}"], add: [], values: [narrow lane, dog, low bridge, cattle grid, steep gravel drive, locked gate, overhanging trees, geese]}
    run_out: {type: boolean, description: Tank is already empty, called: [empty tank], ask: ["Have you run out?", "Is the tank empty?"], implied: {"yes": ["we're bone dry", "the gauge is on zero", "there's not a drop left"], "no": ["there's a quarter left", "we've enough for a week or two", "not empty yet"]}}
  dialogues:
    - |
      U: we're bone dry, can you get 500 litres of kero here today || run_out=yes; litres=500; fuel=kerosene; deliver_by=2027-03-10 || book
      A: Tomorrow's the earliest.
      U: it'll have to be || deliver_by=2027-03-11 || agree
      A: Address?
      U: 3 Fell View, mind the cattle grid || site=3 Fell View; hazards=cattle grid
    - |
      A: How many litres?
      U: It's a 1200 tank and about half full. || tank_size=1200; run_out=no
      A: So 600?
      U: Say 550 to be safe. || litres=550 || refuse
      A: Access?
      U: Narrow lane, and a locked gate. || hazards=Narrow lane+locked gate
    - |
      U: propane to 1900 county road 12 || fuel=propane; site=1900 county road 12
      U: theres a dog and low branches || hazards=dog+low branches
      U: dog will be inside actually. whenever suits || hazards=low branches; deliver_by=dontcare
    - |
      U: what's the price on 900 litres || || ask
      A: 68p a litre, or 65p for 1000.
      U: I'll have the thousand || litres=1000 || book
      A: Kerosene as usual?
      U: aye || fuel=kerosene || agree
    - |
      U: Got 700 coming on Monday, can you up it by 100 || litres=800; deliver_by=2027-03-15 || change
      A: Will it fit?
      U: tank takes fifteen hundred || tank_size=1500
      A: Updated.
      U: grand. bitter out isn't it, minus 3 here || || off_topic
- name: solar_panel_survey
  description: Book a survey for rooftop solar.
  openers: ["thinking about getting solar panels", "I'd like a solar quote", "can someone look at my roof for solar"]
  slots:
    roof_faces: {type: enum, description: Direction of the main roof slope, called: [roof direction], ask: ["Which way does the roof face?", "Roof orientation?"], say: ["the roof faces {}", "it points {}", "the main slope looks {}"], add: [], values: {S: [south, due south], E: [east, eastwards], W: [west, westwards], N: [north]}, implied: {E: ["it gets the sunrise"], W: ["it catches the evening sun"]}}
    panels: {type: integer, range: [4, 24], description: Panels wanted, called: [panels], ask: ["How many panels?", "What size of array, in panels?"], say: ["I'm thinking {} panels", "there's room for {}", "quote for {} panels"], add: ["for {} panels"]}
    monthly_bill: {type: number, range: [50, 450], money: true, description: Current monthly electricity cost, called: [monthly bill], ask: ["What's your monthly bill?", "What do you spend on power a month?"], say: ["we pay {} a month", "my electric bill is {}", "power costs us {} monthly"], add: []}
    budget: {type: number, range: [4000, 25000], money: true, description: Most to spend on the system, called: [budget], ask: ["What's your budget?", "How much can you invest?"], say: ["I can spend {}", "we've set aside {}", "the budget's {}"], add: ["for under {}"]}
    battery: {type: boolean, description: Include battery storage, called: [battery], ask: ["Want a battery too?", "Include storage?"], implied: {"yes": ["I want to store it for the evening", "with a battery", "I need backup in blackouts"], "no": ["panels only", "no storage", "batteries can wait"]}}
    survey_date: {type: date, looks: ahead, description: Survey day, called: [survey day], ask: ["Which day for the survey?", "When can the surveyor visit?"], say: ["come out {}", "the surveyor can visit on {}", "I'm around {}"], add: ["on {}"]}
    survey_time: {type: time, hours: [8, 17], description: Survey time, called: [survey time], ask: ["What time?", "When in the day?"], say: ["come at {}", "{} would be ideal", "I'll be home at {}"], add: ["at {}"]}
    town: {type: text, pool: city, description: Town of the property, called: [town], ask: ["Which town?", "Where's the property?"], say: ["we're in {}", "the house is in {}", "I live just outside {}"], add: ["in {}"]}
  dialogues:
    - |
      U: We're in Tucson paying 310 a month, roof faces south || town=Tucson; monthly_bill=310; roof_faces=S
      A: Budget?
      U: 18 grand including a battery || budget=18000; battery=yes
      A: Survey Friday at 9?
      U: Friday's good but after lunch, say 2 || survey_date=2027-03-12; survey_time=14:00
    - |
      A: How many panels?
      U: next door have 10, I'd want a dozen || panels=12
      A: Storage?
      U: how much does it add || || ask
      A: About 4,000.
      U: leave it then || battery=no || refuse
    - |
      U: solar survey norwich || town=norwich
      U: roof is east no wait west || roof_faces=W
      U: saturday ten thirty please book || survey_date=2027-03-13; survey_time=10:30 || book
    - |
      U: Can I shift my survey? || || change
      A: The 23rd at 8, or the 24th at 3?
      U: Neither. Anything else? || || another
      A: The 25th at 11.
      U: Yes, good. || survey_date=2027-03-25; survey_time=11:00 || agree
    - |
      U: got 7000 to spend, bills are 140 || budget=7000; monthly_bill=140
      A: Panel count?
      U: however many you think || panels=dontcare
      A: OK.
      U: actually don't put a budget, I want to see all the options || budget=
