kind: names-only
question: Which system of the machine has the fault?
candidates: [engine, hydraulics, electrical system, transmission, brakes, tyres and wheels]
examples:
  engine:
    - Blue smoke from the exhaust and she burns a litre of oil a day
    - Head gasket looks blown, coolant bubbling and white steam out the stack.
    - Loud knock from number three cylinder, worse as the revs climb
    - tractor misfires and idles rough, mechanic found low compresion
  hydraulics:
    - Loader arms sink slowly to the ground with a bale on
    - Three point linkage wont lift the plough, pump just whines
    - High pressure hose to the tipping ram burst and sprayed oil everywhere.
    - No flow from the rear spool valves, so the drill wings won't fold.
  electrical system:
    - Battery is flat every morning even after a full day's work
    - Fuse blows as soon as I switch on the work lights.
    - rats chewed the wiring behind the dash, all gauges dead
    - Alternator only putting out eleven volts on the combine
  transmission:
    - Jumps out of third gear whenever I pull a load uphill
    - Horrible grinding when shifting from low range to high.
    - Goes forward fine but reverse will not engage at all
    - Found broken teeth and metal flakes when we drained the gearbox
  brakes:
    - Pedal goes to the floor and the tractor barely slows down
    - Parked on the slope with the hand lever fully on and it rolled away
    - Trailer squeals when stopping, the shoes are worn to the rivets.
    - takes twice the distance to stop now, pads look glazed
  tyres and wheels:
    - Rear left is flat again, a thorn went through the tube
    - Big bulge in the sidewall and the tread is nearly gone.
    - Front rim is cracked around the stud holes and two nuts are missing
    - sprayer loses ten psi overnight on one side, bead not seating on the rim
