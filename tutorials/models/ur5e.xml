<!--
  A UR5e, written from the Denavit-Hartenberg parameters, masses, centres of mass and torque
  limits that Universal Robots publishes. Each body's frame is its link's standard DH frame, so
  pos is (a, 0, d) and euler is (alpha, 0, 0).

  The moments of inertia (solid cylinders), the armature, the shapes and the massless probe are
  our own estimates.
-->
<mujoco model="UR5e">
  <compiler angle="degree"/>
  <option timestep="0.002" cone="elliptic"/>

  <asset>
    <material name="housing" rgba="0.36 0.38 0.41 1"/>
    <material name="tube" rgba="0.82 0.83 0.85 1" specular="0.8" shininess="0.7"/>
    <material name="cap" rgba="0.49 0.68 0.83 1"/>
    <material name="seal" rgba="0.1 0.1 0.11 1"/>
  </asset>

  <default>
    <joint range="-360 360" armature="0.1"/>
    <!-- The links touch the floor, and not one another. -->
    <geom type="cylinder" material="housing" contype="1" conaffinity="0"/>
    <motor ctrlrange="-150 150"/>
    <default class="wrist">
      <motor ctrlrange="-28 28"/>
    </default>
  </default>

  <worldbody>
    <geom name="floor" type="plane" size="0 0 0.1" material="" contype="1" conaffinity="1"/>
    <geom fromto="0 0 0  0 0 0.018" size="0.075" material="tube"/>
    <geom fromto="0 0 0.018  0 0 0.092" size="0.06"/>
    <geom fromto="0 0 0.092  0 0 0.1" size="0.058" material="seal"/>

    <body name="shoulder" pos="0 0 0.1625" euler="90 0 0">
      <joint name="shoulder_pan" axis="0 1 0"/>
      <inertial mass="3.761" pos="0 -0.02561 0.00193" diaginertia="0.0087 0.0068 0.0087"/>
      <geom fromto="0 -0.063 0  0 0.06 0" size="0.06"/>
      <geom fromto="0 0.06 0  0 0.074 0" size="0.057" material="cap"/>
      <geom fromto="0 0 0  0 0 0.068" size="0.058"/>
      <geom fromto="0 0 0.068  0 0 0.076" size="0.056" material="seal"/>

      <body name="upper_arm" pos="-0.425 0 0">
        <joint name="shoulder_lift" pos="0.425 0 0"/>
        <inertial mass="8.058" pos="0.2125 0 0.11336" diaginertia="0.0145 0.1285 0.1285"/>
        <geom fromto="0.425 0 0.076  0.425 0 0.198" size="0.06"/>
        <geom fromto="0.425 0 0.198  0.425 0 0.212" size="0.057" material="cap"/>
        <geom fromto="0.425 0 0.138  0.345 0 0.138" size="0.052"/>
        <geom fromto="0.345 0 0.138  0.08 0 0.138" size="0.044" material="tube"/>
        <geom fromto="0.08 0 0.138  0 0 0.138" size="0.052"/>
        <geom fromto="0 0 0.076  0 0 0.198" size="0.06"/>
        <geom fromto="0 0 0.198  0 0 0.212" size="0.057" material="cap"/>
        <geom fromto="0 0 0.068  0 0 0.076" size="0.056" material="seal"/>

        <body name="forearm" pos="-0.3922 0 0">
          <joint name="elbow" pos="0.3922 0 0" range="-180 180"/>
          <inertial mass="2.846" pos="0.15 0 0.0265" diaginertia="0.0023 0.0376 0.0376"/>
          <geom fromto="0.3922 0 0.007  0.3922 0 0.068" size="0.056"/>
          <geom type="sphere" pos="0.3922 0 0.007" size="0.056"/>
          <geom fromto="0.3922 0 0.007  0.32 0 0.007" size="0.043"/>
          <geom fromto="0.32 0 0.007  0.06 0 0.007" size="0.036" material="tube"/>
          <geom fromto="0.06 0 0.007  0 0 0.007" size="0.039"/>
          <geom fromto="0 0 -0.042  0 0 0.072" size="0.041"/>
          <geom fromto="0 0 -0.053  0 0 -0.042" size="0.039" material="cap"/>
          <geom fromto="0 0 0.072  0 0 0.079" size="0.038" material="seal"/>

          <body name="wrist_1" pos="0 0 0.1333" euler="90 0 0">
            <joint name="wrist_1" axis="0 1 0"/>
            <inertial mass="1.37" pos="0 -0.0018 0.01634" diaginertia="0.0019 0.0019 0.0011"/>
            <geom fromto="0 -0.055 0  0 0 0" size="0.039"/>
            <geom fromto="0 0 -0.048  0 0 0.047" size="0.041"/>
            <geom fromto="0 0 -0.059  0 0 -0.048" size="0.039" material="cap"/>
            <geom fromto="0 0 0.047  0 0 0.054" size="0.038" material="seal"/>

            <body name="wrist_2" pos="0 0 0.0997" euler="-90 0 0">
              <joint name="wrist_2" axis="0 -1 0"/>
              <inertial mass="1.3" pos="0 0.0018 0.01634" diaginertia="0.0018 0.0018 0.001"/>
              <geom fromto="0 0.046 0  0 0 0" size="0.039"/>
              <geom fromto="0 0 -0.048  0 0 0.047" size="0.041"/>
              <geom fromto="0 0 -0.059  0 0 -0.048" size="0.039" material="cap"/>
              <geom fromto="0 0 0.047  0 0 0.054" size="0.038" material="seal"/>

              <body name="wrist_3" pos="0 0 0.0996">
                <joint name="wrist_3"/>
                <inertial mass="0.365" pos="0 0 -0.001159" diaginertia="0.00018 0.00018 0.00025"/>
                <geom fromto="0 0 -0.046  0 0 -0.008" size="0.038" material="tube"/>
                <geom fromto="0 0 -0.008  0 0 0" size="0.0315"/>
                <geom fromto="0 0 0  0 0 0.08" size="0.007" material="tube"/>
                <geom name="probe" type="sphere" pos="0 0 0.08" size="0.015"
                      rgba="0.85 0.25 0.15 1"/>
                <site name="flange"/>
                <site name="probe" pos="0 0 0.08"/>
              </body>
            </body>
          </body>
        </body>
      </body>
    </body>
  </worldbody>

  <actuator>
    <motor name="shoulder_pan" joint="shoulder_pan"/>
    <motor name="shoulder_lift" joint="shoulder_lift"/>
    <motor name="elbow" joint="elbow"/>
    <motor name="wrist_1" joint="wrist_1" class="wrist"/>
    <motor name="wrist_2" joint="wrist_2" class="wrist"/>
    <motor name="wrist_3" joint="wrist_3" class="wrist"/>
  </actuator>

  <keyframe>
    <key name="home" qpos="0 -1.5708 1.5708 -1.5708 -1.5708 0"/>
    <key name="outstretched" qpos="0 0 0 0 0 0"/>
  </keyframe>
</mujoco>
